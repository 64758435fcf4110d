import { useState } from "preact/hooks";
import { catalog } from "../../engine/catalog";
import { ROLE_NAMES, ROLES, type Role } from "../../engine/shapes";
import { chooseGame, play } from "../../state/contests";
import {
  addCharacter,
  byName,
  type Character,
  characters,
  isName,
  type Skill,
} from "../../storage/characters";
import { Button, Field, Form } from "../../ui/controls";
import { CharacterSheet, SkillText } from "./character-sheet";

export function Characters() {
  const [name, setName] = useState("");
  const [editingId, edit] = useState<string>();
  const editing = editingId && characters.items.value.get(editingId);
  function add() {
    edit(addCharacter(name.trim()));
    setName("");
  }
  return (
    <>
      <Form onSubmit={add}>
        <div class="row bottom">
          <Field
            label="New character or opponent"
            placeholder="Mira"
            value={name}
            longest={catalog.longestName}
            onInput={setName}
          />
          <Button kind="primary" disabled={!isName(name)}>
            Add
          </Button>
        </div>
      </Form>
      {characters.loaded.value && byName.value.length === 0 && (
        <p class="empty">
          Nobody here yet. Give a character their skills, and one tap puts any of them on either
          side of a contest.
        </p>
      )}
      {byName.value.map((character) => (
        <section key={character.id} class="card stack tight">
          <div class="heading">
            <h3 dir="auto">{character.name}</h3>
            <Button
              icon="hand"
              kind="quiet"
              label={`Edit ${character.name}`}
              onClick={() => edit(character.id)}
            >
              Edit
            </Button>
          </div>
          {character.skills.map((skill) => (
            <SkillRow key={skill.game + skill.name} character={character} skill={skill} />
          ))}
        </section>
      ))}
      {editing && <CharacterSheet character={editing} onClose={() => edit(undefined)} />}
    </>
  );
}

function SkillRow({ character: { name }, skill }: { character: Character; skill: Skill }) {
  const setup = play.setup.value;
  const standsAs = (role: Role) =>
    setup.game.key === skill.game && setup[role].name === name && setup[role].skill === skill.name;
  function put(role: Role) {
    chooseGame(skill.game);
    play.setSide(role, { name, skill: skill.name, text: skill.value });
  }
  return (
    <div class="row skill">
      <SkillText skill={skill} />
      {ROLES.map((role) => (
        <button
          key={role}
          type="button"
          class="button"
          aria-label={`${name}'s ${skill.name} as ${role}`}
          aria-pressed={standsAs(role)}
          onClick={() => put(role)}
        >
          {ROLE_NAMES[role]}
        </button>
      ))}
    </div>
  );
}
