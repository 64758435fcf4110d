// The Table with no scene open: the party, the next encounter, and all the others.

import { useState } from "preact/hooks";
import { BackupLine } from "../../../cast/campaigns/backup-line";
import { AnotherGroupButton, CampaignButton } from "../../../cast/campaigns/campaign-button";
import { Namesakes } from "../../../cast/namesakes";
import { CastSheet } from "../../../cast/paste-cast-sheet";
import { ShareCampaignButton } from "../../../cast/share-campaign";
import CoverNote from "../../../contest/controls/cover-note";
import type { SharedModels } from "../../../contest/shared-models";
import { useServices } from "../../../services/use-services";
import { aboutScene } from "../../../storage/stores/scenes";
import { Button, MenuItem } from "../../../ui/controls";
import { counted } from "../../../ui/words";
import { EncounterList } from "../encounters/encounter-list";
import { EncounterSheet } from "../encounters/encounter-sheet";
import { usePrepared } from "../encounters/prepared";
import { SceneItem } from "../scenes-view";
import { EmptyScene, NextEncounter, Sample } from "./next-up";
import { Party } from "./party";
import "./between-scenes.css";

export function BetweenScenes({ models }: { models: SharedModels }) {
  const { storage, cover } = useServices();
  const { characters, encounters } = storage;
  const { next } = usePrepared();
  const [isPasting, setPasting] = useState(false);
  const isEmpty = [characters, encounters].every((store) => store.withSecrets.value.length === 0);
  const [editedId, edit] = useState<string>();
  return (
    <div class="page stack between-scenes" data-empty={isEmpty}>
      <div class="heading">
        <h2>Table</h2>
        <CampaignButton play={models.play} />
        <TableLinks />
      </div>
      <CoverNote />
      <Namesakes />
      <div class="columns">
        <div class="stack">
          {isEmpty && <Sample models={models} />}
          {!isEmpty && <Party />}
          {next && (
            <NextEncounter
              key={next.encounter.id}
              prepared={next}
              models={models}
              onEdit={() => edit(next.encounter.id)}
            />
          )}
          {!isEmpty && !next && <EmptyScene models={models} />}
        </div>
        <div class="stack">
          {!isEmpty && !cover.foesSince.value && (
            <EncounterList models={models} shownAbove={next?.encounter.id} />
          )}
          <div class="row even">
            <Button onClick={() => setPasting(true)}>Paste a cast</Button>
            {!isEmpty && <ShareCampaignButton />}
          </div>
          <OtherScenes models={models} />
          <BackupLine />
          {!isEmpty && <AnotherGroupButton play={models.play} />}
        </div>
      </div>
      {editedId && <EncounterSheet id={editedId} models={models} onClose={() => edit(undefined)} />}
      {isPasting && <CastSheet onClose={() => setPasting(false)} />}
    </div>
  );
}

/** The latest scene is one tap away if it was left unfinished, and no encounter leads to it. */
function OtherScenes({ models }: { models: SharedModels }) {
  const { scenes, encounters } = useServices().storage;
  const [latest] = scenes.newestFirst.value;
  if (!latest && scenes.deleted.value.length === 0) return null;
  const isListed = encounters.items.value.some(({ scene }) => scene === latest?.id);
  return (
    <ul class="menu">
      {latest && !isListed && !aboutScene(latest).ending && (
        <SceneItem scene={latest} onClick={() => (models.openScene.value = latest.id)} />
      )}
      <MenuItem icon="history" title="Scenes" href="#scenes">
        {counted(scenes.items.value.length, "scene")} so far
      </MenuItem>
    </ul>
  );
}

/** The Table's other two views. */
export function TableLinks() {
  return (
    <div class="table-links">
      <Button kind="tool" icon="characters" href="#characters">
        Characters
      </Button>
      <Button kind="tool" icon="group" href="#group">
        Group roll
      </Button>
    </div>
  );
}
