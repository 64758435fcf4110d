import { useEffect, useState } from "preact/hooks";
import { Namesakes } from "../../cast/namesakes";
import { CastSheet } from "../../cast/paste-cast-sheet";
import type { PlayHandle } from "../../contest/shared-models";
import { holdsNotes } from "../../platform/text-file";
import { DeletedRolls } from "../../results/roll-list";
import { ConfirmButton } from "../../saved-data/confirm-button";
import { UnreadableRecords } from "../../saved-data/data-warnings";
import { DeletedList } from "../../saved-data/deleted-list";
import { exportEverything } from "../../saved-data/export-everything";
import { TaskState } from "../../services/controls";
import { openIfLinkFile } from "../../services/link-files";
import { useServices } from "../../services/use-services";
import { importFile } from "../../storage/backup/import";
import type { ImportReport } from "../../storage/backup/report";
import { undoImport, undoPreview } from "../../storage/backup/undo-import";
import type { LastImport } from "../../storage/storage";
import { Card } from "../../ui/card";
import { Button, Problem } from "../../ui/controls";
import { Progress } from "../../ui/progress";
import { useTask, useWork, type Watching } from "../../ui/use-work";
import { when } from "../../ui/words";

export function Backup({ play }: { play: PlayHandle }) {
  const { storage, engine, device } = useServices();
  // These are two tasks, since an import may be waiting for Python, which an export does not need.
  const [task, exporting] = [useTask(), useTask()];
  const [report, setReport] = useState<ImportReport>();
  const [notes, setNotes] = useState<File>();
  useEffect(() => void storage.load(), []);
  const lastImport = storage.imports.get("last");
  const isPersistent = device.storageIsPersistent.value;
  const say = (summary: string) => setReport({ summary, details: [] });

  const allOrNothing = (work: (watching: Watching) => Promise<void>) =>
    task.run((watching) => {
      setReport(undefined);
      return play
        .followingSettings(() => work(watching))
        .catch((error) => {
          throw new Error(`${error.message} Nothing was changed.`);
        });
    });

  async function importChosen(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    await allOrNothing(async (watching) => {
      if (await openIfLinkFile(file)) return;
      if (await holdsNotes(file)) setNotes(file);
      else setReport(await importFile(file, storage, engine.ask, watching));
    });
    input.value = ""; // The same file, once mended, can then be chosen again.
  }

  const undo = (last: LastImport) =>
    allOrNothing(({ onSaving }) => {
      onSaving?.();
      return undoImport(storage, last, engine.ask).then(say);
    });

  const exportAll = () => exportEverything(storage).then(say);

  async function askToPersist() {
    await device.askToPersist(true);
    const refused = "The browser said no. Installing the app usually changes its mind.";
    say(device.storageIsPersistent.value ? "" : refused);
  }

  return (
    <Card title="Your data">
      <p class="hint">
        Your campaigns, history and settings live on this device only.{" "}
        {isPersistent
          ? "The browser has promised to keep them."
          : "The browser may clear them if space runs short."}
      </p>
      {!isPersistent && "storage" in navigator && (
        <Button onClick={askToPersist}>Ask the browser to keep them</Button>
      )}
      <p class="hint">
        An export is one file that backs them all up, and importing it merges it with what is here.
        It holds the secrets of your sealed challenges, so do not give it to their players.
      </p>
      <div class="row even wrap">
        <Button {...exporting.startedBy(exportAll)}>Export everything</Button>
        <label class="button file">
          Import a file
          <input
            type="file"
            disabled={task.busy}
            onChange={(event) => importChosen(event.currentTarget)}
          />
        </label>
      </div>
      {task.busy && <Progress label="Reading the data" of={task} />}
      <TaskState task={task} />
      <Problem text={exporting.error?.message} />
      <div role="status" class="stack tight report">
        {report?.summary && <p class="prompt">{report.summary}</p>}
        {report?.details.map((line, at) => (
          <p key={at} class="hint">
            {line}
          </p>
        ))}
      </div>
      {notes && <CastSheet file={notes} onClose={() => setNotes(undefined)} />}
      <Namesakes />
      {lastImport && (
        <div class="row">
          <p class="hint grow">Last import: {when(lastImport.time)}</p>
          <ConfirmButton
            disabled={task.busy}
            question="Undo the import?"
            warning={<UndoPreview of={lastImport} />}
            action="Undo it"
            onConfirm={() => undo(lastImport)}
          >
            Undo the import
          </ConfirmButton>
        </div>
      )}
      <UnreadableRecords />
      <DeletedList from={storage.characters} noun="character" nameOf={({ name }) => name} />
      <DeletedRolls />
    </Card>
  );
}

function UndoPreview({ of }: { of: LastImport }) {
  const { storage, engine } = useServices();
  const { value, error } = useWork(`${of.time}`, () => undoPreview(storage, of, engine.ask));
  return <>{value ?? error?.message ?? "Working out what would go…"}</>;
}
