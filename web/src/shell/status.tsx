// What the whole page needs to say: start-up, failures, updates and notices.

import { useState } from "preact/hooks";
import { type EngineStatus, engine, startEngine } from "../engine/owner";
import { applyUpdate, update } from "../offline/offline";
import { dismiss, notices } from "../state/notices";
import { storageProblem } from "../storage/database";
import { Button } from "../ui/controls";

type Loading = Extract<EngineStatus, { state: "loading" }>;

export function startupText({ stage, share }: Loading): string {
  if (stage === "download") return `Fetching the dice: ${Math.floor(100 * share)}%`;
  return stage === "python" ? "Starting Python…" : "Loading the rules…";
}

export function StartupBar() {
  const status = engine.value;
  if (status.state !== "loading") return null;
  const done = { download: 0.8 * status.share, python: 0.85, rules: 0.95 }[status.stage];
  return (
    <progress
      class="startup"
      aria-label="Starting up"
      aria-valuetext={startupText(status)}
      value={done}
    />
  );
}

export function Banners() {
  const [postponed, postpone] = useState("none");
  const status = engine.value;
  const failed = status.state === "failed";
  return (
    <>
      {failed && (
        <div class="banner bad" role="alert">
          <p>
            <b>The dice could not start.</b> {status.reason}
          </p>
          {/* Once an update is applied, this build's files are gone. */}
          {status.canRetry && (
            <Button onClick={update.value === "applied" ? applyUpdate : startEngine}>Retry</Button>
          )}
        </div>
      )}
      {storageProblem.value && (
        <div class="banner bad" role="alert">
          <p>{storageProblem.value}</p>
          <Button
            icon="close"
            label="Dismiss"
            kind="quiet"
            onClick={() => (storageProblem.value = "")}
          />
        </div>
      )}
      {update.value !== postponed && (
        <div class="banner" role="status">
          <p>
            {update.value === "waiting"
              ? "A new version is ready."
              : "Another tab updated the app."}
          </p>
          <Button kind="primary" onClick={applyUpdate}>
            Update
          </Button>
          <Button kind="quiet" onClick={() => postpone(update.value)}>
            Later
          </Button>
        </div>
      )}
    </>
  );
}

export function Notices() {
  return (
    <div class="notices" role="status">
      {notices.value.map((notice, at) => (
        <div key={at} class="notice">
          <p>{notice.text}</p>
          {notice.action && (
            <Button
              onClick={() => {
                notice.action?.run();
                dismiss(notice);
              }}
            >
              {notice.action.label}
            </Button>
          )}
        </div>
      ))}
    </div>
  );
}
