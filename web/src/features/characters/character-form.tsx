// The one form in which a character is typed, or changed.

import { DoubtList } from "../../cast/doubt-list";
import { catalog, playable } from "../../python/catalog";
import { NameField, TaskState } from "../../services/controls";
import { useServices } from "../../services/use-services";
import { Button, Field, Form, Problem, Toggle } from "../../ui/controls";
import { Select } from "../../ui/select";
import { Sheet } from "../../ui/sheet";
import { useTask } from "../../ui/use-work";
import { type CharacterDraft, type Subject, useDraft } from "./use-draft";

type Props = { subject: Subject; onClose(): void };

export function CharacterForm({ subject, onClose }: Props) {
  const { notices } = useServices();
  const { id, start } = subject;
  const draft = useDraft(subject);
  const task = useTask(draft.typed);
  const isFoe = start.team === "foes";
  const newTitle = isFoe ? "New foe" : "New character";

  /** Leaving saves a change too, where it can. A new character waits for Done. */
  function leave() {
    onClose();
    if (id && draft.isTouched && !task.busy)
      draft.save().catch(() => notices.notify(`Your changes to ${start.name} are not saved yet.`));
  }

  return (
    <Sheet title={id ? `Edit ${start.name}` : newTitle} onClose={leave}>
      <Form onSubmit={() => task.run(() => draft.save().then(onClose))}>
        <div class="row top name-and-health">
          <NameField label="Name" autoFocus={!id} {...draft.field("name")} />
          <Field
            label="Health"
            keys="numeric"
            placeholder={`${catalog.usualHealth}`}
            {...draft.field("health")}
          />
          <Field label="Armour" keys="numeric" placeholder="0" {...draft.field("armour")} />
        </div>
        <SkillLines draft={draft} />
        <ChosenSkills draft={draft} />
        <Field isLong label="Your note (never sent to players)" {...draft.field("note")} />
        <div class="stack tight sheet-foot form-foot">
          <TaskState task={task} />
          <div class="row">
            {!isFoe && (
              <Toggle checked={draft.isOwn} onChange={draft.setOwn}>
                This is me
              </Toggle>
            )}
            {draft.isTouched && (
              <Button kind="quiet" onClick={draft.discard}>
                Discard
              </Button>
            )}
            <Button kind="primary" disabled={task.busy}>
              Done
            </Button>
          </div>
        </div>
      </Form>
    </Sheet>
  );
}

/** A line for the game in play, and for the other if they have skills in it. */
function SkillLines({ draft }: { draft: CharacterDraft }) {
  const { settings } = useServices().storage;
  const { value, error } = draft.reading;
  const isShown = (key: string) => key === settings.game.value || draft.games.includes(key);
  // How a line was read is worth showing only once it has been typed in.
  const typedSkills = draft.typed.lines && value?.character.skills;
  if (!draft.hasLines) return <TaskState task={{ busy: !error, error }} />;
  return (
    <div class="stack tight">
      {playable
        .filter(({ key }) => isShown(key))
        .map(({ key, title, opening }) => (
          <Field
            isLong
            key={key}
            label={`Skills in ${title}`}
            placeholder={
              opening.scale.isPool
                ? "Sword 4 (damage 1d), Dodge 3"
                : "Sword strong (damage 1), Dodge 4"
            }
            {...draft.line(key)}
          />
        ))}
      <Problem text={error?.message} />
      <p class="hint skills-read">
        {typedSkills?.map(({ name, game, value: level, damage }) => (
          <span key={`${game} ${name}`} class="badge">
            <bdi>{name}</bdi> {level}
            {damage && `, damage ${damage}`}
          </span>
        ))}
        {playable
          .filter(({ key }) => !isShown(key))
          .map(({ key, title }) => (
            <Button key={key} kind="quiet" icon="plus" onClick={() => draft.line(key).onChange("")}>
              {title} skills
            </Button>
          ))}
      </p>
      <DoubtList
        doubts={value?.doubts ?? []}
        onFix={({ key, meaning }) => draft.giveMeaning(key, meaning)}
      />
    </div>
  );
}

const STANCES = [
  ["attack", "Attacks with"],
  ["defense", "Defends with"],
] as const;

function ChosenSkills({ draft }: { draft: CharacterDraft }) {
  if (!draft.reading.value) return null;
  const { character, usual } = draft.reading.value;
  const names = [...new Set(character.skills.map(({ name }) => name))];
  if (names.length < 2) return null;
  return (
    <div class="row even chosen-skills">
      {STANCES.map(([stance, label]) => (
        <Select
          key={stance}
          label={label}
          value={names.find((name) => name === character[stance]) ?? ""}
          choices={[
            ["", `Auto: ${usual[stance].join(", ")}`],
            ...names.map((name) => [name, name] as const),
          ]}
          onChoose={draft.field(stance).onChange}
        />
      ))}
    </div>
  );
}
