// Entering the faces of dice thrown on the table.

import type { ComponentChildren } from "preact";
import { ROLE_NAMES, type Role } from "../../engine/api";
import { Refusal } from "../../engine/refusal";
import type { ContestModel } from "../../model/contest";
import type { HandFaces } from "../../model/roller";
import { shownValue } from "../../model/sides";
import { Button, Field, Form } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";
import { useTask } from "../../ui/use-work";
import { DieShape } from "../dice/die";
import { useAnswer, useKept } from "../services";
import { TaskState } from "../task-state";

type Props = {
  model: ContestModel;
  roles: readonly Role[];
  /** In the place of "Settle it". */
  action?: string;
  children?: ComponentChildren;
  onEnter(faces: HandFaces): Promise<unknown>;
  onClose(): void;
};

const NO_FACES = { actor: "", opponent: "" };

export function RealDiceSheet({ model, roles, action, children, onEnter, onClose }: Props) {
  const kept = useKept(`real dice ${model.setup.value.game.key} ${roles}`, NO_FACES);
  const typed = kept.value;
  const task = useTask(typed);
  const entered = roles.filter((role) => typed[role].trim());
  const faces = Object.fromEntries(entered.map((role) => [role, typed[role]]));
  async function settle() {
    await onEnter(faces);
    kept.value = NO_FACES;
    onClose();
  }
  return (
    <Sheet title="Real dice" onClose={onClose}>
      <Form onSubmit={() => task.run(settle)}>
        {roles.map((role) => (
          <FaceEntry
            key={role}
            model={model}
            side={role}
            text={typed[role]}
            problem={
              task.error instanceof Refusal && task.error.field === `${role}_faces`
                ? task.error.message
                : undefined
            }
            onChange={(change) =>
              (kept.value = { ...kept.value, [role]: change(kept.value[role]) })
            }
          />
        ))}
        {children}
        {!(task.error instanceof Refusal && task.error.field.endsWith("_faces")) && (
          <TaskState task={task} />
        )}
        <Button kind="primary" disabled={(entered.length === 0 && !children) || task.busy}>
          {action ?? (entered.length === 1 ? "Throw the other side, and settle it" : "Settle it")}
        </Button>
      </Form>
    </Sheet>
  );
}

type EntryProps = {
  model: ContestModel;
  side: Role;
  text: string;
  problem?: string;
  onChange(change: (text: string) => string): void;
};

function FaceEntry({ model, side: role, text, problem, onChange }: EntryProps) {
  const { game, [role]: side } = model.setup.value;
  const { dieSides, scale } = model.opening.value;
  const due = useAnswer("due", { game, role, side: side.text, faces: text });
  const wrong = due.error?.message ?? problem;
  const name = side.name || ROLE_NAMES[role];
  const complete = !due.pending && !due.error && due.value?.dice === 0;
  const lastFace = dieSides < 10 ? /.\W*$/ : /\w+\W*$/;
  return (
    <div class={`face-entry ${role}`}>
      <div class="row bottom">
        <Field
          label={`${name}'s faces (${shownValue(scale, side)})`}
          value={text}
          placeholder="Empty: the app throws"
          keys="numeric"
          onInput={(next) => onChange(() => next)}
        />
        <Button
          icon="erase"
          label={`Remove ${name}'s last face`}
          onClick={() => onChange((now) => now.trimEnd().replace(lastFace, "").trimEnd())}
        />
      </div>
      <div class="keypad" data-many={dieSides > 12}>
        {Array.from({ length: dieSides }, (_, at) => at + 1).map((face) => (
          <button
            key={face}
            type="button"
            aria-label={`${name} threw ${face}`}
            disabled={complete}
            onClick={() => onChange((now) => `${now} ${face}`.trimStart())}
          >
            <DieShape sides={dieSides} face={face} />
          </button>
        ))}
      </div>
      <p class={wrong ? "problem" : due.value?.extra ? "prompt" : "hint"} role="status">
        {wrong ?? due.value?.prompt}
      </p>
    </div>
  );
}
