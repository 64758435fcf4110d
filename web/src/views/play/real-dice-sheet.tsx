// Entering the faces of dice thrown on the table.

import { useState } from "preact/hooks";
import { DieShape } from "../../components/dice/die";
import { useAnswer } from "../../components/services";
import { ROLE_NAMES, type Role } from "../../engine/api";
import type { ContestModel } from "../../model/contest";
import type { HandFaces } from "../../model/roller";
import { Button, Field, Form, Problem } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";
import { useTask } from "../../ui/use-work";

type Props = {
  model: ContestModel;
  roles: readonly Role[];
  onEnter(faces: HandFaces): Promise<unknown>;
  onClose(): void;
};

export function RealDiceSheet({ model, roles, onEnter, onClose }: Props) {
  const [typed, setTyped] = useState({ actor: "", opponent: "" });
  const task = useTask();
  const entered = roles.filter((role) => typed[role].trim());
  const faces = Object.fromEntries(entered.map((role) => [role, typed[role]]));
  return (
    <Sheet title="Real dice" onClose={onClose}>
      <Form onSubmit={() => task.run(() => onEnter(faces))}>
        <p class="hint">
          Tap or type the faces on the table. The app throws for a side left empty.
        </p>
        {roles.map((role) => (
          <FaceEntry
            key={role}
            model={model}
            side={role}
            text={typed[role]}
            onChange={(change) => setTyped((now) => ({ ...now, [role]: change(now[role]) }))}
          />
        ))}
        <Problem text={task.error?.message} />
        <Button kind="primary" disabled={entered.length === 0 || task.busy}>
          {entered.length === 1 ? "Throw the other side, and settle it" : "Settle it"}
        </Button>
      </Form>
    </Sheet>
  );
}

type EntryProps = {
  model: ContestModel;
  side: Role;
  text: string;
  onChange(change: (text: string) => string): void;
};

function FaceEntry({ model, side: role, text, onChange }: EntryProps) {
  const { game, [role]: side } = model.setup.value;
  const { dieSides, [role]: read } = model.summary.value;
  const due = useAnswer("due", { game, role, side: side.text, faces: text });
  const name = side.name || ROLE_NAMES[role];
  const complete = !due.pending && !due.error && due.value?.dice === 0;
  const lastFace = dieSides < 10 ? /.\W*$/ : /\w+\W*$/;
  return (
    <div class={`face-entry ${role}`}>
      <div class="row bottom">
        <Field
          label={`${name}'s faces (${read.text})`}
          value={text}
          numeric
          onInput={(next) => onChange(() => next)}
        />
        <Button
          icon="erase"
          label={`Remove ${name}'s last face`}
          onClick={() => onChange((now) => now.trimEnd().replace(lastFace, "").trimEnd())}
        />
      </div>
      <div class="keypad">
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
      <p class={due.error ? "problem" : due.value?.extra ? "prompt" : "hint"} role="status">
        {due.error?.message ?? due.value?.prompt}
      </p>
    </div>
  );
}
