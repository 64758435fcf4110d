// One character in a line, which unfolds to their skills and what can be done with them.

import { useState } from "preact/hooks";
import { healthOf } from "../../cast/health";
import { HealthButton } from "../../cast/health-button";
import { ownCharacterId } from "../../cast/own-character";
import { ShareCharacter } from "../../cast/share-cast";
import type { PlayHandle } from "../../contest/shared-models";
import { sourceOf } from "../../contest/state/side";
import { ROLE_NAMES, ROLES, type Role, type Skill } from "../../python/api";
import { mechanicOf } from "../../python/catalog";
import { useDeleting } from "../../saved-data/deleted-list";
import { useServices } from "../../services/use-services";
import { ShareButton } from "../../sharing/share-link";
import { type Character, skillKey } from "../../storage/stores/character";
import { Button, IconButton } from "../../ui/controls";
import { once } from "../../ui/double-taps";
import { Icon } from "../../ui/icon";
import { inReadingOrder, withMinus } from "../../ui/words";
import type { Subject } from "./use-draft";

type Props = { play: PlayHandle; character: Character; onEdit(subject: Subject): void };

export function CharacterRow(props: Props) {
  const { play, character, onEdit } = props;
  const { id, name, skills, note } = character;
  const [isOpen, setOpen] = useState(false);
  const isInParty = character.team !== "foes";
  return (
    <li class="character-row">
      <div class="row">
        <button
          type="button"
          class="who"
          aria-expanded={isOpen}
          onClick={once(() => setOpen(!isOpen))}
        >
          <bdi>{name}</bdi>
          <Icon name={isOpen ? "up" : "down"} />
        </button>
        {isInParty && <OwnButton character={character} />}
        {isInParty && <HealthButton character={character} />}
        <IconButton
          icon="hand"
          label={`Edit ${name}`}
          onClick={() => onEdit({ id, start: character })}
        />
      </div>
      <small class="summary">{summaryOf(character, isOpen)}</small>
      {isOpen && (
        <div class="stack tight unfolded">
          {skills.length > 0 && <p class="hint">To roll a skill on Play, choose its role.</p>}
          {skills.map((skill) => (
            <SkillRow key={skillKey(skill)} play={play} character={character} skill={skill} />
          ))}
          {note && (
            <p class="hint character-note" dir="auto">
              {note}
            </p>
          )}
          <Actions {...props} />
        </div>
      )}
    </li>
  );
}

/** An unfolded row lists the skills one by one, so its summary leaves them out. */
function summaryOf(character: Character, isUnfolded: boolean): string {
  const { team, isAway, armour, skills } = character;
  const parts = [
    isAway && "sitting out",
    team === "foes" && `health ${healthOf(character).full}`,
    armour && `armour ${armour}`,
    !isUnfolded && skills.map(({ name, value }) => `${name}\u00a0${value}`).join(", "),
    skills.length === 0 && "no skills yet",
  ];
  return inReadingOrder(withMinus(parts.filter(Boolean).join(" · ")));
}

function OwnButton({ character: { id, name } }: Pick<Props, "character">) {
  const services = useServices();
  const ownId = ownCharacterId(services);
  const isOwn = services.storage.characters.heirOf(ownId.value) === id;
  function toggle() {
    ownId.value = isOwn ? "" : id;
    if (!isOwn) services.notices.notify(`${name}'s skills and health are now on Play.`);
  }
  return (
    <Button label={`${name} is me`} pressed={isOwn} onClick={once(toggle)}>
      Me
    </Button>
  );
}

function Actions({ character, onEdit }: Props) {
  const services = useServices();
  const { characters } = services.storage;
  const deleteCharacters = useDeleting(characters);
  const { id, name, team = "party", wounds, isAway } = character;
  const elsewhere = team === "party" ? "bestiary" : "party";

  /** A foe has no wounds, does not sit out, and is nobody's own. */
  function move() {
    const ownId = ownCharacterId(services);
    const wasOwn = ownId.value === id;
    const moved = team === "party" ? "foes" : "party";
    characters.revise(id, () => ({ team: moved, wounds: undefined, isAway: undefined }));
    if (wasOwn) ownId.value = "";
    services.notices.offerUndo(`Moved ${name} to the ${elsewhere}.`, () => {
      characters.revise(id, () => ({ team, wounds, isAway }));
      if (wasOwn) ownId.value = id;
    });
  }
  const variant = { ...character, name: `${name} variant`, team, wounds: undefined };
  return (
    <div class="row even">
      <Button kind="tool" icon="swap" onClick={move}>
        To the {elsewhere}
      </Button>
      <Button kind="tool" icon="copy" onClick={() => onEdit({ start: variant })}>
        Duplicate
      </Button>
      <ShareButton
        title="Share this character"
        kind="tool"
        sheet={<ShareCharacter character={character} />}
      >
        Share
      </ShareButton>
      <Button
        kind="tool"
        icon="remove"
        label="Delete character"
        onClick={() => deleteCharacters([id], name)}
      >
        Delete
      </Button>
    </div>
  );
}

function SkillRow({ play, character, skill }: Omit<Props, "onEdit"> & { skill: Skill }) {
  const setup = play.contest.setup.value;
  const standsAs = (role: Role) =>
    setup.game.key === skill.game &&
    setup[role].source?.id === character.id &&
    setup[role].skill === skill.name;
  const details = [
    skill.game !== setup.game.key && mechanicOf(skill.game).title,
    skill.damage && `damage ${skill.damage}`,
  ];
  function put(role: Role) {
    play.chooseGame(skill.game);
    play.contest.setSkill(role, sourceOf(character, skill));
    if (role === "opponent") play.isAloneChosen.value = false;
  }
  return (
    <div class="row skill">
      <p class="grow">
        <bdi>{skill.name}</bdi> <b>{withMinus(skill.value)}</b>
        <small>{details.filter(Boolean).join(" · ")}</small>
      </p>
      {ROLES.map((role) => (
        <Button
          key={role}
          label={`${character.name}'s ${skill.name} as ${role}`}
          pressed={standsAs(role)}
          disabled={role === "opponent" && play.contest.isCovered.value}
          onClick={() => put(role)}
        >
          {ROLE_NAMES[role]}
        </Button>
      ))}
    </div>
  );
}
