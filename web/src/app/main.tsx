import { effect } from "@preact/signals";
import { render } from "preact";
import { createServices } from "../services/services";
import { ServicesContext } from "../services/use-services";
import { watchBackButton } from "../ui/back-button";
import { guardAgainstDoubleTaps } from "../ui/double-taps";
import { keepTextLive } from "../ui/translatable";
import { App } from "./app";
import { createModels } from "./models";
import { VIEWS } from "./views";
// It comes last, so that it overrides the styles of everything above.
import "../ui/forced-colours.css";

// The first view waits this long at most for the settings, so that hidden odds never flash.
const SETTINGS_WAIT_MS = 1000;

const root = document.documentElement.dataset;

async function start(): Promise<void> {
  root.started = "";
  const services = createServices(VIEWS);
  const { engine, storage, offline, device } = services;
  const models = createModels(services);
  // This readies the font for the first view. Nothing waits for it, since it has stand-ins.
  document.fonts.load("bold 1em Bitter").catch(() => {});
  const opened = models.play.openSavedGame();
  await Promise.race([opened, new Promise((done) => setTimeout(done, SETTINGS_WAIT_MS))]);
  watchBackButton();
  guardAgainstDoubleTaps();
  keepTextLive();
  models.router.start();
  document.getElementById("splash")?.remove();
  render(
    <ServicesContext.Provider value={services}>
      <App models={models} />
    </ServicesContext.Provider>,
    document.getElementById("app") as HTMLElement,
  );
  effect(() => {
    root.engine = engine.status.value.state;
    root.snapshot = engine.snapshot.state.value;
    root.offline = offline.state.value;
    root.theme = storage.settings.theme.value;
  });
  effect(() => {
    if (storage.problem.value) root.storage = "failing";
    else
      root.storage =
        storage.hasUnsaved.value || models.tidying.isRunning.value ? "saving" : "saved";
  });
  storage.campaigns.open.subscribe(() => void models.play.openSavedGame());
  offline.start();
  device.stayAwakeWhile(storage.settings.awake);
}

/** guard.js shows it, since nothing of the app's own can be relied on. */
function reportFailure(error: unknown): void {
  console.error(error);
  dispatchEvent(new CustomEvent("startfailed", { detail: error }));
}

// guard.js has already explained why this browser cannot go on.
if (root.engine !== "failed") start().catch(reportFailure);
