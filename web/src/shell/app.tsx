import { useServices } from "../components/services";
import type { Models } from "../model/models";
import { Icon } from "../ui/icon";
import { capitalised } from "../ui/words";
import { Screen, usePreloadedViews } from "./screen";
import { Banners, NoticeList, StartupBar } from "./status";

const TABS = ["play", "odds", "compare", "more"] as const;
const UNDER_MORE = [
  "history",
  "characters",
  "scenes",
  "scene",
  "group",
  "fight",
  "sealed",
  "open",
  "rules",
  "settings",
];

const tabOf = (view: string) => (UNDER_MORE.includes(view) ? "more" : view);

/** A link's sketch and Python's reading of it are one screen, so that its dice tumble once. */
const screenOf = (view: string) => (view === "opening" ? "shared" : view);

export function App({ models }: { models: Models }) {
  const { offline } = useServices();
  const { route } = models.router;
  usePreloadedViews();
  return (
    <>
      <header>
        <StartupBar />
        <h1>
          <img src="icon.svg" alt="" width="36" height="36" />
          High Roll &amp; Tales
        </h1>
        {offline.state.value === "ready" && <p class="offline-mark">✓ Ready offline</p>}
        <nav aria-label="Views">
          {TABS.map((view) => (
            <a
              key={view}
              href={`#${view}`}
              aria-current={tabOf(route.value.view) === view ? "page" : undefined}
            >
              <Icon name={view} />
              {capitalised(view)}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <Banners />
        <Screen key={screenOf(route.value.view)} models={models} />
        <NoticeList />
      </main>
    </>
  );
}
