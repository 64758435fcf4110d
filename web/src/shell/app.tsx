import { useServices } from "../components/services";
import type { Models } from "../model/models";
import { VIEWS } from "../model/router";
import { Icon } from "../ui/icon";
import { capitalised } from "../ui/words";
import { Screen, usePreloadedViews } from "./screen";
import { Banners, NoticeList, StartupBar } from "./status";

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
        <Screen key={route.value.view} models={models} />
        <NoticeList />
      </main>
    </>
  );
}
