import { useState } from "preact/hooks";
import { askToPersist, storageIsPersistent } from "../../offline/device";
import { everythingAsJson, loadEverything } from "../../storage/export";
import { importFile } from "../../storage/import";
import { Card } from "../../ui/card";
import { Button, Problem } from "../../ui/controls";
import { saveFile } from "../../ui/save-file";
import { useTask } from "../../ui/use-task";

export function Backup() {
  const task = useTask();
  const [report, setReport] = useState("");

  function importChosen(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    setReport("");
    void task.run(async (watching) => {
      try {
        setReport(await importFile(file, watching));
      } catch (error) {
        throw new Error(`${(error as Error).message} Nothing was changed.`);
      } finally {
        input.value = ""; // So that the same file, once mended, can be chosen again.
      }
    });
  }

  async function exportAll() {
    const isWhole = await loadEverything();
    const day = new Date().toISOString().slice(0, 10);
    saveFile(`highroll-tales-${day}${isWhole ? "" : "-this-tab-only"}.json`, everythingAsJson());
    setReport(
      isWhole ? "" : "Storage could not be read, so the file holds only what is in this tab.",
    );
  }

  return (
    <Card title="Your data">
      <p class="hint">
        Characters, history and settings live on this device only.{" "}
        {storageIsPersistent.value
          ? "The browser has promised to keep them."
          : "The browser may clear them if space runs short, so export now and then."}
      </p>
      <div class="row even wrap">
        <Button disabled={task.busy} onClick={() => task.run(exportAll)}>
          Export everything
        </Button>
        <label class="button file">
          Import a file
          <input
            type="file"
            disabled={task.busy}
            onChange={(event) => importChosen(event.currentTarget)}
          />
        </label>
      </div>
      {task.busy && <progress aria-label="Reading the data" value={task.progress} />}
      <Problem text={task.error?.message} />
      <p role="status">{report}</p>
      {!storageIsPersistent.value && "storage" in navigator && (
        <Button
          kind="quiet"
          onClick={() =>
            askToPersist(true).then(() =>
              setReport(
                storageIsPersistent.value
                  ? ""
                  : "The browser said no. Installing the app usually changes its mind.",
              ),
            )
          }
        >
          Ask the browser to keep them
        </Button>
      )}
    </Card>
  );
}
