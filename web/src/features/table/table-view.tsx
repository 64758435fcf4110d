// The Table: the open scene, or with none, the way to one.

import { useState } from "preact/hooks";
import CoverNote from "../../contest/controls/cover-note";
import LiftSheet from "../../contest/controls/lift-sheet";
import type { SharedModels } from "../../contest/shared-models";
import type { Team } from "../../python/api";
import { TaskState } from "../../services/controls";
import { useServices } from "../../services/use-services";
import { Button } from "../../ui/controls";
import { listed } from "../../ui/words";
import { ForecastLine } from "./forecast/forecast";
import { JoinSheet } from "./join-sheet";
import { MemberSheet } from "./member-sheet/member-sheet";
import { everyone } from "./member-sheet/orders";
import { RoundLog } from "./round-log/round-log";
import { SceneBar } from "./scene-bar";
import type { SceneModel } from "./scene-model";
import { SceneSheet } from "./scene-sheet";
import ScenesView, { TableLinks } from "./scenes-view";
import { TeamList } from "./team-list";
import { type AtTable, useOpenScene, useSceneAnswer, useTableLoaded } from "./use-scene";
import "./table.css";

export default function TableView(models: SharedModels) {
  const isLoaded = useTableLoaded();
  const scene = useOpenScene(models);
  if (!isLoaded) return <div class="page" aria-busy="true" />;
  if (!scene) return <ScenesView {...models} view="table" />;
  return <OpenScene key={scene.id} scene={scene} models={models} />;
}

function OpenScene({ scene, models }: { scene: SceneModel; models: SharedModels }) {
  const { value: board, error, pending } = useSceneAnswer(scene, "board", {});
  const { cover } = useServices();
  const [isEditing, setEditing] = useState(false);
  const [joining, setJoining] = useState<Team>();
  const [who, choose] = useState<string>();
  if (!board)
    return (
      <div class="page narrow stack" aria-busy={error ? undefined : true}>
        <div class="heading">
          <h2>Table</h2>
          <TableLinks />
        </div>
        <TaskState task={{ busy: pending, error }} />
        {error && <Button href="#scenes">Other scenes</Button>}
      </div>
    );
  const at = { scene, board };
  const chosen = everyone(board).find(({ name }) => name === who);
  return (
    <div class="page footed scene">
      <div class="heading">
        <h2 class="clipped grow" dir="auto">
          {board.name || "Scene"}
        </h2>
        <TableLinks />
        <Button kind="tool" icon="tools" onClick={() => setEditing(true)}>
          Scene
        </Button>
      </div>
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
      <Absent {...at} />
      <SceneBar {...at} models={models} isStale={pending} />
      {chosen && <MemberSheet {...at} row={chosen} onClose={() => choose(undefined)} />}
      {joining && <JoinSheet {...at} team={joining} onClose={() => setJoining(undefined)} />}
      {isEditing && <SceneSheet {...at} models={models} onClose={() => setEditing(false)} />}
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

function Absent({ board }: AtTable) {
  const { characters } = useServices().storage;
  const present = new Set(everyone(board).map(({ source }) => characters.heirOf(source)));
  const absent = characters.byName.value.filter((saved) => !present.has(saved.id));
  if (absent.length === 0) return null;
  return (
    <p class="hint absent">
      Not in this scene: <bdi>{listed(absent.map(({ name }) => name))}</bdi>.
    </p>
  );
}
