// A win with a skill that carries damage offers it.

import { useState } from "preact/hooks";
import { FacesField } from "../../dice/real-dice/face-controls";
import { TaskState } from "../../services/controls";
import { Button, Form } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";
import { useTask } from "../../ui/use-work";
import type { PlayModel } from "./play-model";

type Props = { play: PlayModel; onFail(error: Error): void };

export default function DamageButton({ play, onFail }: Props) {
  const [faces, setFaces] = useState<string>();
  const task = useTask(faces);
  if (!play.damageDue.value) return null;
  const { text: damage, asksFaces } = play.damageDue.value;
  const close = () => setFaces(undefined);
  function start() {
    if (asksFaces) setFaces("");
    else void task.run(() => play.dealDamage(null).catch(onFail));
  }
  return (
    <>
      <button type="button" class="follow-up damage" disabled={task.busy} onClick={start}>
        <small>Damage</small> <span class="clipped">{damage}</span>
      </button>
      {faces !== undefined && (
        <Sheet title={`Damage: ${damage}`} onClose={close}>
          <Form onSubmit={() => task.run(() => play.dealDamage(faces.trim() || null).then(close))}>
            <FacesField label="Real faces" autoFocus value={faces} onChange={setFaces} />
            <TaskState task={task} />
            <Button kind="primary" disabled={task.busy}>
              Deal it
            </Button>
          </Form>
        </Sheet>
      )}
    </>
  );
}
