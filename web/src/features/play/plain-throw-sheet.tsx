import { showTrays } from "../../contest/rolling/roll-bar";
import { NoteField, TaskState } from "../../services/controls";
import { useKept } from "../../services/use-services";
import { Button, bound, Field, Form } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";
import { useTask } from "../../ui/use-work";
import type { PlayModel } from "./play-model";

const QUICK = ["1d", "2d", "3d", "4d", "d8", "d10", "d20", "d100"];

type Props = { play: PlayModel; onClose(): void };

export default function PlainThrowSheet({ play, onClose }: Props) {
  const dice = useKept("throw dice", "2d+1");
  const note = useKept("throw note", "");
  const faces = useKept("throw faces", "");
  const last = play.onFelt.value?.roll;
  const task = useTask([dice.value, note.value, faces.value]);
  async function throwIt(pool: string) {
    await play.plainThrow(pool, note.value, faces.value.trim() || null);
    note.value = "";
    faces.value = "";
    onClose();
    showTrays();
  }
  return (
    <Sheet title="Plain throw" onClose={onClose}>
      <Form onSubmit={() => task.run(() => throwIt(dice.value))}>
        <p class="hint">
          Summed dice, for damage and tables. “2d” is two d6s, and “d66” reads them as tens and
          units.
          {last?.kind === "roll" && ` Last roll: ${last.record.verdict}.`}
        </p>
        <div class="quick">
          {QUICK.map((pool) => (
            <Button key={pool} label={`Throw ${pool}`} {...task.startedBy(() => throwIt(pool))}>
              {pool}
            </Button>
          ))}
        </div>
        <div class="row even top">
          <Field label="Dice and modifier" placeholder="1d8+1d4+1" {...bound(dice)} />
          <Field label="Real faces (optional)" {...bound(faces)} keys="numeric" />
        </div>
        <NoteField label="Note" placeholder="Damage" {...bound(note)} />
        <TaskState task={task} />
        <Button kind="primary" disabled={task.busy}>
          Throw
        </Button>
      </Form>
    </Sheet>
  );
}
