// Entering the faces of dice thrown on the table.

import type { ComponentChildren } from "preact";
import { FaceEntry } from "../../dice/real-dice/face-entry";
import { ROLE_NAMES, type Role } from "../../python/api";
import { Refusal } from "../../python/refusal";
import { TaskState } from "../../services/task-state";
import { useKept } from "../../services/use-services";
import { Button, Form } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";
import { useTask } from "../../ui/use-work";
import type { ContestModel } from "../state/contest-model";
import { shownValue } from "../state/side";
import type { HandFaces } from "./roller";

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
  const setup = model.setup.value;
  const { dieSides, scale } = model.opening.value;
  const kept = useKept(`real dice ${setup.game.key} ${roles}`, NO_FACES);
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
            game={setup.game}
            dieSides={dieSides}
            thrower={{
              role,
              name: setup[role].name || ROLE_NAMES[role],
              side: setup[role].text,
              shown: shownValue(scale, setup[role]),
            }}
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
