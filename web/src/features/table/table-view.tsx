// The Table: the open scene, or with none, the party and its encounters.

import { useEffect, useState } from "preact/hooks";
import CoverNote from "../../contest/controls/cover-note";
import LiftSheet from "../../contest/controls/lift-sheet";
import type { SharedModels } from "../../contest/shared-models";
import type { Team } from "../../python/api";
import { TaskState } from "../../services/controls";
import { useServices } from "../../services/use-services";
import { Button, IconButton } from "../../ui/controls";
import { useScreen } from "../../ui/use-screen";
import { BetweenScenes, TableLinks } from "./between-scenes/between-scenes";
import { EncounterList } from "./encounters/encounter-list";
import { ForecastLine } from "./forecast/forecast";
import { JoinSheet } from "./join-sheet";
import { MemberSheet } from "./member-sheet/member-sheet";
import { RoundLog } from "./round-log/round-log";
import { SceneBar } from "./scene-bar";
import type { SceneModel } from "./scene-model";
import { SceneSheet } from "./scene-sheet";
import { TeamList } from "./team-list";
import { everyone, useOpenScene, useSceneAnswer, useTableLoaded } from "./use-scene";
import "../../results/results.css";
import "./table.css";

export default function TableView(models: SharedModels) {
  const isLoaded = useTableLoaded();
  const scene = useOpenScene(models);
  // Each screen starts from its top, however far the one before it was scrolled.
  useEffect(() => scrollTo(0, 0), [scene?.id]);
  if (!isLoaded) return <div class="page" aria-busy="true" />;
  if (!scene) return <BetweenScenes models={models} />;
  return <OpenScene key={scene.id} scene={scene} models={models} />;
}

function OpenScene({ scene, models }: { scene: SceneModel; models: SharedModels }) {
  const { value: board, error, pending } = useSceneAnswer(scene, "board", {});
  const { cover } = useServices();
  const [isEditing, setEditing] = useState(false);
  const [joining, setJoining] = useState<Team>();
  const [who, choose] = useState<string>();
  const hasRoom = useScreen("(min-width: 1180px) and (min-height: 540px)");
  const leave = () => (models.openScene.value = "");
  if (!board)
    return (
      <div class="page narrow stack" aria-busy={error ? undefined : true}>
        <div class="heading">
          <h2>Table</h2>
          <TableLinks />
        </div>
        <TaskState task={{ busy: pending, error }} />
        {error && <Button onClick={leave}>Back to the party</Button>}
      </div>
    );
  const at = { scene, board };
  const chosen = everyone(board).find(({ name }) => name === who);
  return (
    <div class="page footed scene">
      <div class="heading">
        <IconButton icon="left" label="Back to the party" onClick={leave} />
        <h2 class="grow" dir="auto">
          {board.name || "Scene"}
        </h2>
        <TableLinks />
        <Button kind="tool" icon="tools" onClick={() => setEditing(true)}>
          Scene
        </Button>
      </div>
      {hasRoom && !cover.foesSince.value && (
        <aside class="beside-scene">
          <EncounterList models={models} />
        </aside>
      )}
      <div class="line-up stack tight">
        {/* The eye beside Foes does not tell of a foe who is Play's covered opponent. */}
        {scene.isCovered.value && !cover.foesSince.value && <CoverNote />}
        <ForecastLine {...at} />
        <div class="teams">
          <TeamList {...at} team="party" onChoose={choose} onJoin={setJoining} />
          <TeamList {...at} team="foes" onChoose={choose} onJoin={setJoining}>
            <CoverButton />
          </TeamList>
        </div>
      </div>
      <RoundLog {...at} />
      <SceneBar {...at} models={models} isStale={pending} />
      {chosen && <MemberSheet {...at} row={chosen} onClose={() => choose(undefined)} />}
      {joining && <JoinSheet {...at} team={joining} onClose={() => setJoining(undefined)} />}
      {isEditing && <SceneSheet {...at} onClose={() => setEditing(false)} />}
    </div>
  );
}

function CoverButton() {
  const { cover } = useServices();
  const [isLifting, setLifting] = useState(false);
  const isCovered = cover.foesSince.value !== undefined;
  return (
    <>
      <Button
        icon="cover"
        kind={isCovered ? "primary" : "quiet"}
        label={`${isCovered ? "Uncover" : "Cover"} the foes' figures`}
        onClick={() => (isCovered ? setLifting(true) : cover.coverFoes())}
      />
      {isLifting && <LiftSheet part="foes" onClose={() => setLifting(false)} />}
    </>
  );
}
