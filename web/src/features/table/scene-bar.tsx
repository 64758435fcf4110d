// The foot of the Table: rolling, real dice, undo, and what comes after the end.

import { useState } from "preact/hooks";
import { healthOf } from "../../cast/health";
import LiftSheet from "../../contest/controls/lift-sheet";
import { RollButton } from "../../contest/rolling/roll-bar";
import type { SharedModels } from "../../contest/shared-models";
import type { Command } from "../../python/api";
import { TaskState } from "../../services/controls";
import { useServices } from "../../services/use-services";
import { Button } from "../../ui/controls";
import { once } from "../../ui/double-taps";
import { Sheet } from "../../ui/sheet";
import { DiceDue } from "./dice-due";
import { play, usePrepared } from "./encounters/prepared";
import { HealthPanel } from "./health-panel";
import { type AtTable, type Commands, useCommands } from "./use-scene";

/** `isStale` says whether the board is out of date. */
type Props = AtTable & { models: SharedModels; isStale: boolean };

export function SceneBar({ scene, board, models, isStale }: Props) {
  const task = useCommands(scene);
  const [isHurting, setHurting] = useState(false);
  const { send } = task;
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
          <p role="status">
            {ending}
            <HealthThen board={board} />
          </p>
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
            <NextButton board={board} models={models} task={task} />
          ) : (
            <RollButton key="roll" disabled={Boolean(whyNot)} onClick={rollRound}>
              {isMidRound ? `Finish round ${round}` : `Roll round ${round + 1}`}
            </RollButton>
          )}
          <Button kind="tool" icon="heart" onClick={() => setHurting(true)}>
            Health
          </Button>
        </div>
      )}
      {isHurting && <HealthSheet scene={scene} board={board} onClose={() => setHurting(false)} />}
    </div>
  );
}

/** A scene that is over follows nobody, so it says when the party's health has moved on. */
function HealthThen({ board }: Pick<AtTable, "board">) {
  const { characters } = useServices().storage;
  const hasChanged = board.party.some(({ source, health }) => {
    const saved = characters.get(characters.heirOf(source));
    return saved?.team === "party" && healthOf(saved).now !== health;
  });
  return hasChanged ? <small> This is their health as it was then.</small> : null;
}

function HealthSheet({ scene, board, onClose }: AtTable & { onClose(): void }) {
  const commands = useCommands(scene, onClose);
  return (
    <Sheet title="Hurt or heal" onClose={onClose}>
      <HealthPanel board={board} commands={commands} />
    </Sheet>
  );
}

/** Starts the next encounter, or leads back to the party if there is none or nobody to meet it. */
function NextButton({ board, models, task }: Pick<Props, "board" | "models"> & { task: Commands }) {
  const services = useServices();
  const { next } = usePrepared();
  const canGoOn = board.party.some(({ isDown }) => !isDown);
  // The encounters are covered with the foes, so not even whether there is another may show.
  if (canGoOn && services.cover.foesSince.value) return <UncoverButton />;
  if (!next || !canGoOn)
    return <RollButton onClick={() => (models.openScene.value = "")}>Back to the party</RollButton>;
  return (
    <RollButton {...task.startedBy(() => play(services, models, next))}>
      Next scene <small dir="auto">{next.encounter.name}</small>
    </RollButton>
  );
}

function UncoverButton() {
  const [isLifting, setLifting] = useState(false);
  return (
    <>
      <RollButton onClick={() => setLifting(true)}>Uncover to go on</RollButton>
      {isLifting && <LiftSheet part="foes" onClose={() => setLifting(false)} />}
    </>
  );
}
