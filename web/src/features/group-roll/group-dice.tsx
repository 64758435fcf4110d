// Real dice for any of a group, and for its opponent. The app throws for the rest.

import { useState } from "preact/hooks";
import { FaceEntry, type Thrower } from "../../dice/real-dice/face-entry";
import type { Game } from "../../python/api";
import { openingOn } from "../../python/catalog";
import { TaskState } from "../../services/task-state";
import { useKept } from "../../services/use-services";
import { Button, Form } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";
import { useTask } from "../../ui/use-work";

/** The faces that were entered under a thrower's id, if any were. */
export type FacesOf = (id: string) => string | null;

type Props = {
  title: string;
  game: Game;
  throwers: (Thrower & { id: string })[];
  onEnter(facesOf: FacesOf): Promise<unknown>;
  onClose(): void;
};

export function GroupDiceSheet({ title, game, throwers, onEnter, onClose }: Props) {
  const kept = useKept<Record<string, string>>(`group's real dice ${game.key}`, {});
  const [entering, enter] = useState(throwers[0]?.id);
  const task = useTask(kept.value);
  const facesOf: FacesOf = (id) => kept.value[id]?.trim() || null;
  const entered = throwers.filter(({ id }) => facesOf(id)).length;
  async function settle() {
    await onEnter(facesOf);
    kept.value = {};
    onClose();
  }
  return (
    <Sheet title={title} onClose={onClose}>
      <Form onSubmit={() => task.run(settle)}>
        <div class="stack tight">
          {throwers.map(({ id, ...thrower }) =>
            id === entering ? (
              <FaceEntry
                key={id}
                game={game}
                dieSides={openingOn(game).dieSides}
                thrower={thrower}
                text={kept.value[id] ?? ""}
                onChange={(change) =>
                  (kept.value = { ...kept.value, [id]: change(kept.value[id] ?? "") })
                }
              />
            ) : (
              <button key={id} type="button" class="button thrower" onClick={() => enter(id)}>
                <bdi class="clipped">{thrower.name}</bdi> <span>({thrower.side})</span>{" "}
                <small class="clipped">{facesOf(id) ?? "The app throws"}</small>
              </button>
            ),
          )}
        </div>
        <div class="stack tight group-settle">
          <TaskState task={task} />
          <Button kind="primary" disabled={task.busy}>
            {entered === throwers.length
              ? "Settle it"
              : entered
                ? "Throw the rest, and settle it"
                : "Let the app throw"}
          </Button>
        </div>
      </Form>
    </Sheet>
  );
}
