import { useState } from "preact/hooks";
import { useOddsStyle } from "../../components/chance";
import { DeletedList, deleteWithUndo } from "../../components/deleted";
import { RollDetails } from "../../components/roll-details";
import { useAnswer, useServices } from "../../components/services";
import type { Models } from "../../model/models";
import { saveFile } from "../../platform/save-file";
import { historyAsCsv } from "../../storage/backup/export";
import { type KeptRoll, markOf } from "../../storage/rolls";
import { Confirm } from "../../ui/confirm";
import { Button, Problem } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";
import { useTask } from "../../ui/use-work";
import { counted, when } from "../../ui/words";

const PAGE = 40;

export function History(models: Models) {
  const { rolls } = useServices().storage;
  if (!rolls.loaded.value) return <p class="empty">Reading the history…</p>;
  return (
    <>
      <RollList {...models} />
      <DeletedList from={rolls} noun="roll" nameOf={({ verdict }) => verdict} />
    </>
  );
}

function RollList(models: Models) {
  const { storage, engine, notices } = useServices();
  const { rolls } = storage;
  const [clearing, setClearing] = useState(false);
  const { showsOdds, said } = useOddsStyle();
  const [wantedPage, setPage] = useState(0);
  const [opened, open] = useState<KeptRoll>();
  const task = useTask();
  const entries = rolls.newestFirst.value;
  const all = counted(entries.length, "roll");
  const lastPage = Math.ceil(entries.length / PAGE) - 1;
  const page = Math.min(wantedPage, lastPage);
  function turnTo(next: number) {
    setPage(next);
    scrollTo(0, 0);
  }
  if (entries.length === 0)
    return (
      <p class="empty">No rolls yet. Every roll you make is kept here, on this device only.</p>
    );
  return (
    <>
      <div class="row">
        <p class="grow" role="status">
          {all}
        </p>
        <Button
          disabled={task.busy}
          onClick={() =>
            task.run(async (watching) =>
              saveFile("history.csv", await historyAsCsv(rolls, engine.ask, watching)),
            )
          }
        >
          CSV
        </Button>
        <Button icon="remove" onClick={() => setClearing(true)}>
          Clear
        </Button>
      </div>
      {task.busy && <progress aria-label="Writing the CSV" value={task.progress} />}
      <Problem text={task.error?.message} />
      <ol class="history">
        {entries.slice(page * PAGE, (page + 1) * PAGE).map((entry) => (
          <li key={entry.id}>
            <button
              type="button"
              data-winner={entry.winner ?? undefined}
              onClick={() => open(entry)}
            >
              <b dir="auto">{entry.verdict}</b>
              {entry.note && <i dir="auto">{entry.note}</i>}
              <span>{entry.title}</span>
              <small>
                {when(entry.time)}
                {entry.chance && showsOdds && ` · actor's chance: ${said(entry.chance)}`}
                {entry.shared && " · shared"}
                {entry.byHand && " · real dice"}
              </small>
            </button>
          </li>
        ))}
      </ol>
      {lastPage > 0 && (
        <div class="heading">
          <Button disabled={page === 0} onClick={() => turnTo(page - 1)}>
            Newer
          </Button>
          <p class="hint">
            Page {page + 1} of {lastPage + 1}
          </p>
          <Button disabled={page === lastPage} onClick={() => turnTo(page + 1)}>
            Older
          </Button>
        </div>
      )}
      {clearing && (
        <Confirm
          question="Clear the history?"
          action={`Delete ${all}`}
          onConfirm={() =>
            deleteWithUndo(
              rolls,
              entries.map(({ id }) => id),
              all,
              notices,
            )
          }
          onClose={() => setClearing(false)}
        >
          Deleted rolls can be restored from the foot of this page, until you delete them for good.
        </Confirm>
      )}
      {opened && <EntrySheet {...models} entry={opened} onClose={() => open(undefined)} />}
    </>
  );
}

function EntrySheet({ entry, onClose, ...models }: Models & { entry: KeptRoll; onClose(): void }) {
  const { storage, notices } = useServices();
  const { value, error, pending } = useAnswer("open", { link: entry.link });
  function remove() {
    onClose();
    deleteWithUndo(storage.rolls, [entry.id], "the roll", notices);
  }
  const deleteButton = (
    <Button icon="remove" onClick={remove}>
      Delete
    </Button>
  );
  return (
    <Sheet title={when(entry.time)} onClose={onClose}>
      {pending && <p class="hint">Opening the roll…</p>}
      <Problem text={error?.message} />
      {value && "record" in value ? (
        <RollDetails {...models} roll={{ ...value, mark: markOf(entry.id) }}>
          {deleteButton}
        </RollDetails>
      ) : (
        deleteButton
      )}
    </Sheet>
  );
}
