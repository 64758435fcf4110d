// The foot of the Table: rolling, real dice, undo, and what comes after the end.

import { useState } from "preact/hooks";
import { RollButton } from "../../contest/rolling/roll-bar";
import type { SharedModels } from "../../contest/shared-models";
import type { Command } from "../../python/api";
import { TaskState } from "../../services/controls";
import { useServices } from "../../services/use-services";
import { Button } from "../../ui/controls";
import { once } from "../../ui/double-taps";
import { Sheet } from "../../ui/sheet";
import { useTask } from "../../ui/use-work";
import { DiceDue } from "./dice-due";
import { HurtOrHeal } from "./hurt-or-heal";
import { keepScene, nextSceneName } from "./scene-model";
import { type AtTable, useCommands } from "./use-scene";

/** `isStale` says whether the board is out of date. */
type Props = AtTable & { models: SharedModels; isStale: boolean };

export function SceneBar({ scene, board, models, isStale }: Props) {
  const task = useTask();
  const [sheet, open] = useState<"health" | "next">();
  const close = () => open(undefined);
  const send = (command: Command) => task.run(() => scene.send(command));
  const roll = (command: Command, afterwards?: () => void) =>
    task.run(() => models.roller.throwWith(() => scene.send(command).then(afterwards)));
  const { due, ending, whyNot, round, isMidRound } = board;
  const stepBack = once(() => send({ do: board.canRetake && due ? "retake" : "undo" }));
  const undo = (
    <Button kind="tool" icon="undo" disabled={!board.canUndo} onClick={stepBack}>
      Undo
    </Button>
  );
  const redo = board.canRedo && (
    <Button kind="tool" icon="redo" onClick={once(() => send({ do: "redo" }))}>
      Redo
    </Button>
  );
  const rollRound = () => !task.busy && roll({ do: "play_round" });
  return (
    <div class="scene-bar">
      <TaskState task={task} />
      {ending && (
        <div class="ending heading">
          <p role="status">{ending}</p>
          <Button href="#recap">Recap</Button>
        </div>
      )}
      {!ending && whyNot && <p class="hint across">{whyNot}</p>}
      {due ? (
        <DiceDue
          scene={scene}
          board={board}
          due={due}
          isWaiting={isStale || task.busy}
          onEnter={(faces, onEntered) => roll({ do: "enter", faces }, onEntered)}
        >
          {undo}
          {redo}
        </DiceDue>
      ) : (
        <div class="roll-bar">
          {undo}
          {redo}
          {ending ? (
            <RollButton key="next" onClick={() => open("next")}>
              Next scene
            </RollButton>
          ) : (
            <RollButton key="roll" disabled={Boolean(whyNot)} onClick={rollRound}>
              {isMidRound ? `Finish round ${round}` : `Roll round ${round + 1}`}
            </RollButton>
          )}
          <Button kind="tool" icon="heart" onClick={() => open("health")}>
            Health
          </Button>
        </div>
      )}
      {sheet === "health" && <HealthSheet scene={scene} board={board} onClose={close} />}
      {sheet === "next" && (
        <NextSheet scene={scene} board={board} models={models} onClose={close} />
      )}
    </div>
  );
}

function HealthSheet({ scene, board, onClose }: AtTable & { onClose(): void }) {
  const commands = useCommands(scene, onClose);
  return (
    <Sheet title="Hurt or heal" onClose={onClose}>
      <HurtOrHeal board={board} commands={commands} />
      <TaskState task={commands} />
    </Sheet>
  );
}

type NextSheetProps = AtTable & { models: SharedModels; onClose(): void };

export function NextSheet({ scene, models, onClose }: NextSheetProps) {
  const services = useServices();
  const task = useTask();
  async function begin(rested: boolean) {
    const asked = { scene: scene.question, name: nextSceneName(services), rested };
    const id = await keepScene(services, await services.engine.ask("next_scene", asked));
    onClose();
    models.openScene.value = id;
  }
  return (
    <Sheet title="The next scene" onClose={onClose}>
      <p>The party goes on, and the foes stay behind. This scene is kept as it is.</p>
      <div class="row even">
        <Button kind="primary" {...task.startedBy(() => begin(false))}>
          With their wounds
        </Button>
        <Button kind="primary" {...task.startedBy(() => begin(true))}>
          Rested
        </Button>
      </div>
      <TaskState task={task} />
      <Button href="#scenes">Pick another party</Button>
    </Sheet>
  );
}
