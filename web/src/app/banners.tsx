// What the whole page needs to say: start-up, failures, updates and notices.

import { useEffect, useState } from "preact/hooks";
import { startupText } from "../python/engine";
import { useServices } from "../services/use-services";
import { Button, IconButton } from "../ui/controls";

export function StartupBar() {
  const status = useServices().engine.status.value;
  if (status.state !== "loading") return null;
  const shares = { restore: 0, download: 0.8 * status.share, python: 0.85, rules: 0.95 };
  return (
    <progress
      class="startup"
      aria-label="Starting up"
      aria-valuetext={startupText(status)}
      value={shares[status.stage]}
    />
  );
}

export function Banners() {
  const [postponed, postpone] = useState("none");
  const [dismissed, dismiss] = useState<string>();
  const { engine, offline, storage } = useServices();
  const { update } = offline;
  const status = engine.status.value;
  const failed = status.state === "failed";
  const problem = storage.problem.value;
  const news =
    update.value === "waiting" ? "A new version is ready." : "Another tab updated the app.";
  useEffect(() => dismiss(undefined), [problem]);

  async function applyUpdate() {
    const warning =
      "Some data could not be saved, and updating would lose it. Export it from Settings first. Update anyway?";
    if ((await storage.save()) || confirm(warning)) offline.applyUpdate();
  }

  return (
    <>
      {failed && (
        <div class="row banner bad" role="alert">
          <p>
            <b>The dice could not start.</b> {status.reason}
          </p>
          {/* Once an update is applied, this build's files are gone. */}
          {status.canRetry && (
            <Button onClick={update.value === "applied" ? applyUpdate : () => engine.start()}>
              Retry
            </Button>
          )}
        </div>
      )}
      {problem && problem !== dismissed && (
        <div class="row banner bad" role="alert">
          <p>
            {problem} Play goes on, and saving is tried again by itself. Until that works, what is
            new lasts only as long as this tab: export it from Settings to keep it.
          </p>
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(problem)} />
        </div>
      )}
      <InAppBrowser />
      {update.value !== postponed && (
        <div class="row banner" role="status">
          <p>{news}</p>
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

function InAppBrowser() {
  const { device, memory } = useServices();
  const dismissed = memory.signal("in-app warning dismissed", false);
  if (!device.isInAnotherApp || dismissed.value) return null;
  return (
    <div class="row banner" role="status">
      <p>
        This app's built-in browser may not keep your rolls. Use its menu to open the page in{" "}
        {device.isApple ? "Safari" : "your own browser"}.
      </p>
      <IconButton icon="close" label="Dismiss" onClick={() => (dismissed.value = true)} />
    </div>
  );
}

export function NoticeList() {
  const { notices } = useServices();
  return (
    <div class="notices" role="status">
      {notices.shown.value.map((notice, at) => (
        <div key={at} class="row notice">
          <p>{notice.text}</p>
          {notice.action && (
            <Button onClick={() => notices.act(notice)}>{notice.action.label}</Button>
          )}
        </div>
      ))}
    </div>
  );
}
