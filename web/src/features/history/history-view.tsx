// Every roll kept, and how lucky they were.

import { useState } from "preact/hooks";
import { CampaignButton } from "../../cast/campaigns/campaign-button";
import type { SharedModels } from "../../contest/shared-models";
import { ViewHeading } from "../../navigation/view-heading";
import { saveFile } from "../../platform/save-file";
import { DeletedRolls, RollList } from "../../results/roll-list";
import { ConfirmButton } from "../../saved-data/confirm-button";
import { DataWarnings } from "../../saved-data/data-warnings";
import { useDeleting } from "../../saved-data/deleted-list";
import { useServices } from "../../services/use-services";
import { historyAsCsv } from "../../storage/backup/export";
import { idsOf } from "../../storage/records";
import { Button, Problem } from "../../ui/controls";
import { Progress } from "../../ui/progress";
import { SheetButton } from "../../ui/sheet";
import { useTask, type Watching } from "../../ui/use-work";
import { counted } from "../../ui/words";
import { LuckPanel } from "./luck";
import "./history.css";

const PAGE = 40;

export default function HistoryView(models: SharedModels) {
  const { rolls } = useServices().storage;
  const [isLoaded, isEmpty] = [rolls.loaded.value, rolls.items.value.length === 0];
  return (
    <div class={`page stack ${isEmpty ? "narrow" : "history-view"}`}>
      <div class="heading">
        <ViewHeading view="history" />
        <CampaignButton play={models.play} />
      </div>
      {!isLoaded && <p class="empty">Reading the history…</p>}
      {isLoaded && isEmpty && (
        <>
          <p class="empty">
            {rolls.withSecrets.value.length > 0
              ? "Your rolls are kept, and come back when the cover lifts."
              : "No rolls yet. Every roll you make is kept here, on this device only."}
          </p>
          <Button kind="primary" href="#play">
            Go to the dice
          </Button>
        </>
      )}
      {isLoaded && !isEmpty && <Tools />}
      {isLoaded && !isEmpty && <Pages {...models} />}
      <DeletedRolls />
      <DataWarnings />
    </div>
  );
}

function Tools() {
  const { storage, engine } = useServices();
  const { rolls } = storage;
  const deleteRolls = useDeleting(rolls);
  const task = useTask();
  const all = counted(rolls.items.value.length, "roll");
  const ids = idsOf(rolls.items.value);
  const saveCsv = async (watching: Watching) =>
    saveFile("history.csv", await historyAsCsv(rolls, engine.ask, watching));
  return (
    <>
      <div class="row wrap">
        <p class="grow" role="status">
          {all}
        </p>
        <SheetButton title="Luck" sheet={<LuckPanel />}>
          Luck
        </SheetButton>
        <Button {...task.startedBy(saveCsv)}>CSV</Button>
        <ConfirmButton
          icon="remove"
          question="Clear the history?"
          warning="Deleted rolls can be restored from the foot of this page, until you delete them for good."
          action={`Delete ${all}`}
          onConfirm={() => deleteRolls(ids, all)}
        >
          Clear
        </ConfirmButton>
      </div>
      {task.busy && <Progress label="Writing the CSV" of={task} />}
      <Problem text={task.error?.message} />
    </>
  );
}

function Pages({ play, router }: SharedModels) {
  const [wanted, setPage] = useState(0);
  const rolls = useServices().storage.rolls.newestFirst.value;
  const last = Math.ceil(rolls.length / PAGE) - 1;
  const page = Math.min(wanted, last);
  function turnTo(next: number) {
    setPage(next);
    scrollTo(0, 0);
  }
  return (
    <>
      <RollList rolls={rolls.slice(page * PAGE, (page + 1) * PAGE)} play={play} router={router} />
      {last > 0 && (
        <div class="heading">
          <Button disabled={page === 0} onClick={() => turnTo(page - 1)}>
            Newer
          </Button>
          <p class="hint">
            Page {page + 1} of {last + 1}
          </p>
          <Button disabled={page === last} onClick={() => turnTo(page + 1)}>
            Older
          </Button>
        </div>
      )}
    </>
  );
}
