import { useErrorBoundary } from "preact/hooks";
import { Refusal } from "../engine/ask";
import { engine } from "../engine/owner";
import { lookForUpdate, offline } from "../offline/offline";
import { route, VIEWS } from "../state/route";
import { forgetTab } from "../state/tab-memory";
import { Button } from "../ui/controls";
import { Icon } from "../ui/icon";
import { capitalised } from "../ui/words";
import { CompareView } from "../views/compare/compare";
import { OddsView } from "../views/odds/odds";
import { ChallengeView } from "../views/play/challenge";
import { PlayView } from "../views/play/play";
import { SharedRollView } from "../views/play/shared-roll";
import { RulesView } from "../views/rules/rules";
import { SettingsView } from "../views/settings/settings";
import { TableView } from "../views/table/table";
import { Banners, Notices, StartupBar, startupText } from "./status";

const SCREENS = {
  play: PlayView,
  odds: OddsView,
  compare: CompareView,
  table: TableView,
  rules: RulesView,
  settings: SettingsView,
  opening: Opening,
};

export function App() {
  return (
    <>
      <header>
        <StartupBar />
        <h1>
          <img src="icon.svg" alt="" width="36" height="36" />
          High Roll &amp; Tales
        </h1>
        {offline.value === "ready" && <p class="offline-mark">✓ Ready offline</p>}
        <nav aria-label="Views">
          {VIEWS.map((view) => (
            <a
              key={view}
              href={`#${view}`}
              aria-current={route.value.view === view ? "page" : undefined}
            >
              <Icon name={view} />
              {capitalised(view)}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <Banners />
        <Screen key={route.value.view} />
        <Notices />
      </main>
    </>
  );
}

function Screen() {
  const [fault] = useErrorBoundary(console.error);
  const current = route.value;
  if (fault) {
    return (
      <div class="page narrow stack" role="alert">
        <h2>This view hit a bug</h2>
        <p>Your characters, history and settings are safe.</p>
        <Button onClick={forgetTab}>Reset this tab</Button>
      </div>
    );
  }
  if (current.view === "shared") return <SharedRollView roll={current.roll} />;
  if (current.view === "challenge") return <ChallengeView key={current.link} {...current} />;
  if (current.view === "refused") return <Refused error={current.error} />;
  const View = SCREENS[current.view];
  return <View />;
}

function Opening() {
  const status = engine.value;
  return (
    <div class="page narrow stack">
      <h2>
        {status.state === "failed" ? "This link needs the dice to start" : "Opening the link…"}
      </h2>
      <p class="hint">{status.state === "loading" && startupText(status)}</p>
    </div>
  );
}

function Refused({ error }: { error: Error }) {
  return (
    <div class="page narrow stack">
      <h2>That link will not open</h2>
      <p class="prompt" role="alert">
        {error.message}
      </p>
      <p class="hint">Nothing that you have saved was touched.</p>
      {error instanceof Refusal && error.reason === "newer" && (
        <Button onClick={lookForUpdate}>Look for an update</Button>
      )}
      <a class="button primary" href="#play">
        Go to the dice
      </a>
    </div>
  );
}
