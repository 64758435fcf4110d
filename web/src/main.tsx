import { effect } from "@preact/signals";
import { render } from "preact";
import { engine, startEngine } from "./engine/owner";
import { startDevice } from "./offline/device";
import { offline, startOffline } from "./offline/offline";
import { App } from "./shell/app";
import { openSavedGame } from "./state/contests";
import { startRouting } from "./state/route";
import { setting, settings } from "./storage/settings";

// The first paint waits this long at most for the settings, so that hidden odds never flash.
const SETTINGS_WAIT_MS = 1000;

const root = document.documentElement.dataset;

async function start(): Promise<void> {
  root.started = "";
  startEngine();
  const opened = settings.load().then(openSavedGame);
  await Promise.race([opened, new Promise((done) => setTimeout(done, SETTINGS_WAIT_MS))]);
  startRouting();
  effect(() => {
    root.engine = engine.value.state;
    root.offline = offline.value;
    root.theme = setting.theme.value;
  });
  document.getElementById("splash")?.remove();
  render(<App />, document.getElementById("app") as HTMLElement);
  startOffline();
  startDevice();
}

// guard.js has already explained why this browser cannot go on.
if (root.engine !== "failed") void start();
