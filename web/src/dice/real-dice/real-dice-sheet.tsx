// The sheet in which real dice are entered, for a contest or a group. The app throws the rest.

import { useState } from "preact/hooks";
import { type Game, Refusal, type Role } from "../../python/api";
import { openingOn } from "../../python/catalog";
import { TaskState } from "../../services/controls";
import { useAnswer, useKept } from "../../services/use-services";
import { Button, Form } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";
import { useTask } from "../../ui/use-work";
import { FaceEntry } from "./face-controls";

/** `shown` is the side as its label gives it, where that differs from what was typed. */
export type Thrower = { id: string; role: Role; name: string; side: string; shown?: string };
/** The faces that were entered, under each thrower's id. Those who entered none are left out. */
export type EnteredFaces = Record<string, string>;

type Props = {
  title?: string;
  game: Game;
  throwers: Thrower[];
  /** The name under which the faces are kept, if the sheet is closed half filled in. */
  keptAs: string;
  /** A group is too long to show every keypad, and may leave all its dice to the app. */
  isGroup?: boolean;
  onEnter(faces: EnteredFaces): Promise<unknown>;
  onClose(): void;
};

export default function RealDiceSheet(props: Props) {
  const { title = "Real dice", game, throwers, keptAs, isGroup, onEnter, onClose } = props;
  const kept = useKept<EnteredFaces>(keptAs, {});
  const [openId, open] = useState(throwers[0]?.id);
  const task = useTask(kept.value);
  const textOf = (id: string) => kept.value[id] ?? "";
  const entered = throwers.filter(({ id }) => textOf(id).trim());
  // In a contest, a refusal of one side's faces is shown under that side.
  const refused = !isGroup && task.error instanceof Refusal ? task.error : undefined;
  async function settle() {
    await onEnter(Object.fromEntries(entered.map(({ id }) => [id, textOf(id).trim()])));
    kept.value = {};
    onClose();
  }
  const rowOf = (thrower: Thrower) => {
    const { id, role, name, side } = thrower;
    if (isGroup && id !== openId)
      return (
        <button key={id} type="button" class="button thrower" onClick={() => open(id)}>
          <bdi class="clipped">{name}</bdi> <span>({thrower.shown ?? side})</span>{" "}
          <small class="clipped">{textOf(id).trim() || "The app throws"}</small>
        </button>
      );
    return (
      <ThrowersFaces
        key={id}
        game={game}
        thrower={thrower}
        text={textOf(id)}
        problem={refused?.field === `${role}_faces` ? refused.message : undefined}
        onChange={(change) => (kept.value = { ...kept.value, [id]: change(textOf(id)) })}
      />
    );
  };
  const spacing = isGroup ? "stack tight" : "stack";
  return (
    <Sheet title={title} onClose={onClose}>
      <Form onSubmit={() => task.run(settle)}>
        <div class={spacing}>{throwers.map(rowOf)}</div>
        <div class={`${spacing} ${isGroup ? "sheet-foot group-settle" : ""}`}>
          {!refused?.field.endsWith("_faces") && <TaskState task={task} />}
          <Button kind="primary" disabled={task.busy || (!isGroup && entered.length === 0)}>
            {actionFor(entered.length, throwers.length, isGroup)}
          </Button>
        </div>
      </Form>
    </Sheet>
  );
}

function actionFor(entered: number, throwers: number, isGroup = false): string {
  if (!isGroup) return entered === 1 ? "Throw the other side, and settle it" : "Settle it";
  if (entered === throwers) return "Settle it";
  return entered > 0 ? "Throw the rest, and settle it" : "Let the app throw";
}

type ThrowersFacesProps = {
  game: Game;
  thrower: Thrower;
  text: string;
  problem?: string;
  onChange(change: (text: string) => string): void;
};

/** One thrower's faces, typed or tapped in, with what they have still to throw. */
function ThrowersFaces({ game, thrower, text, problem, onChange }: ThrowersFacesProps) {
  const { role, name, side, shown = side } = thrower;
  const due = useAnswer("due", { game, role, side, faces: text });
  const wrong = due.error?.message ?? problem;
  const tone = due.value?.extra ? "prompt" : "hint";
  return (
    <FaceEntry
      side={role}
      thrower={name}
      sides={openingOn(game).dieSides}
      label={`${name}'s faces (${shown})`}
      value={text}
      isFull={!due.pending && !due.error && due.value?.dice === 0}
      status={wrong ? { text: wrong, tone: "problem" } : { text: due.value?.prompt, tone }}
      onChange={onChange}
    />
  );
}
