import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/use-answer";
import { historyAsCsv } from "../../storage/export";
import { type HistoryEntry, newestFirst, rolls } from "../../storage/history";
import { said, showsOdds } from "../../ui/chance";
import { Button, Problem } from "../../ui/controls";
import { saveFile } from "../../ui/save-file";
import { Sheet } from "../../ui/sheet";
import { useTask } from "../../ui/use-task";
import { counted } from "../../ui/words";
import { RollDetails } from "../play/shared-roll";
import { deleteWithUndo } from "./undoable";

const PAGE = 40;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function History() {
  const [wantedPage, setPage] = useState(0);
  const [opened, open] = useState<HistoryEntry>();
  const task = useTask();
  const entries = newestFirst.value;
  const lastPage = Math.ceil(entries.length / PAGE) - 1;
  const page = Math.min(wantedPage, lastPage);
  function turnTo(next: number) {
    setPage(next);
    scrollTo(0, 0);
  }
  if (!rolls.loaded.value) return <p class="empty">Reading the history…</p>;
  if (entries.length === 0)
    return (
      <p class="empty">No rolls yet. Every roll you make is kept here, on this device only.</p>
    );
  return (
    <>
      <div class="row">
        <p class="grow" role="status">
          {counted(entries.length, "roll")}
        </p>
        <Button
          disabled={task.busy}
          onClick={() =>
            task.run(async (watching) => saveFile("history.csv", await historyAsCsv(watching)))
          }
        >
          CSV
        </Button>
        <Button
          icon="remove"
          onClick={() => deleteWithUndo(rolls, entries, counted(entries.length, "roll"))}
        >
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
                {WHEN.format(entry.time)}
                {entry.chance && showsOdds() && ` · actor's chance: ${said(entry.chance)}`}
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
      {opened && <EntrySheet entry={opened} onClose={() => open(undefined)} />}
    </>
  );
}

function EntrySheet({ entry, onClose }: { entry: HistoryEntry; onClose(): void }) {
  const { value, error, pending } = useAnswer("open", { link: entry.link });
  function remove() {
    onClose();
    deleteWithUndo(rolls, [entry], "the roll");
  }
  const deleteButton = (
    <Button icon="remove" onClick={remove}>
      Delete
    </Button>
  );
  return (
    <Sheet title={WHEN.format(entry.time)} onClose={onClose}>
      {pending && <p class="hint">Opening the roll…</p>}
      <Problem text={error?.message} />
      {value && "record" in value ? (
        <RollDetails roll={value}>{deleteButton}</RollDetails>
      ) : (
        deleteButton
      )}
    </Sheet>
  );
}
