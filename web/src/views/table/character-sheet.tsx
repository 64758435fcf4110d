// Editing one character. Each change is saved as it is made.

import { useState } from "preact/hooks";
import { GAME_CHOICES } from "../../contest/game-bar";
import { ask } from "../../engine/ask";
import { catalog, mechanicOf } from "../../engine/catalog";
import {
  type Character,
  characters,
  editCharacter,
  isName,
  isSameSkill,
  type Skill,
  withSkills,
} from "../../storage/characters";
import { setting } from "../../storage/settings";
import { Button, Field, Form, Problem, Segmented } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";
import { useTask } from "../../ui/use-task";
import { deleteWithUndo } from "./undoable";

export function SkillText({ skill }: { skill: Skill }) {
  return (
    <p class="grow">
      <bdi>{skill.name}</bdi> <b>{skill.value}</b>
      <small>{mechanicOf(skill.game).title}</small>
    </p>
  );
}

export function CharacterSheet({ character, onClose }: { character: Character; onClose(): void }) {
  const { id } = character;
  const [name, setName] = useState(character.name);
  const [draft, setDraft] = useState<Skill>({ name: "", game: setting.game.value, value: "" });
  const [removed, setRemoved] = useState<Skill[]>([]);
  const task = useTask();
  const { opening } = mechanicOf(draft.game);
  const keep = (added: Skill[]) =>
    editCharacter(id, (now) => ({ skills: withSkills(now.skills, added) }));

  function rename(text: string) {
    setName(text);
    if (isName(text)) void editCharacter(id, () => ({ name: text.trim() }));
  }

  function remove(skill: Skill) {
    setRemoved([...removed, skill]);
    void editCharacter(id, (now) => ({
      skills: now.skills.filter((each) => !isSameSkill(each, skill)),
    }));
  }

  async function saveDraft() {
    if (!isName(draft.name))
      throw new Error(`Give the skill a name of up to ${catalog.longestName} characters.`);
    const side = await ask("side", { game: opening.game, parts: [draft.value], field: "level" });
    await keep([{ ...draft, name: draft.name.trim(), value: side.rank || side.text }]);
    setDraft({ ...draft, name: "", value: "" });
  }

  async function finish() {
    if (draft.name || draft.value) await saveDraft();
    onClose();
  }

  return (
    <Sheet title="Character" onClose={onClose}>
      <Field
        label="Name"
        value={name}
        longest={catalog.longestName}
        error={name.trim() ? undefined : "A character needs a name."}
        onInput={rename}
      />
      {character.skills.map((skill) => (
        <div key={skill.game + skill.name} class="row skill">
          <SkillText skill={skill} />
          <Button
            icon="hand"
            kind="quiet"
            label={`Change ${skill.name}`}
            onClick={() => setDraft(skill)}
          />
          <Button
            icon="remove"
            kind="quiet"
            label={`Delete ${skill.name}`}
            onClick={() => remove(skill)}
          />
        </div>
      ))}
      {removed.length > 0 && (
        <Button
          onClick={() => keep(removed.slice(-1)).then(() => setRemoved(removed.slice(0, -1)))}
        >
          Undo deleting {removed.at(-1)?.name}
        </Button>
      )}
      <Form onSubmit={() => task.run(saveDraft)}>
        <Segmented
          label="The skill's game"
          value={draft.game}
          choices={GAME_CHOICES}
          onChange={(game) => setDraft({ ...draft, game })}
        />
        <div class="row bottom">
          <Field
            label="Skill"
            placeholder="Melee"
            value={draft.name}
            onInput={(text) => setDraft({ ...draft, name: text })}
          />
          <Field
            label="Level"
            placeholder={opening.actor.text}
            value={draft.value}
            onInput={(value) => setDraft({ ...draft, value })}
          />
          <Button disabled={task.busy}>Save skill</Button>
        </div>
        <Problem text={task.error?.message} />
      </Form>
      <div class="row even">
        <Button
          icon="remove"
          onClick={() => {
            onClose();
            deleteWithUndo(characters, [character], character.name);
          }}
        >
          Delete character
        </Button>
        <Button kind="primary" onClick={() => task.run(finish)}>
          Done
        </Button>
      </div>
    </Sheet>
  );
}
