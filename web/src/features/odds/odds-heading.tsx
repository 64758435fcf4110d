import type { Shared } from "../../python/api";
import { useServices } from "../../services/use-services";
import { ShareButton, ShareLine } from "../../sharing/share-link";
import { labelled } from "../../ui/controls";
import "./odds.css";

const HALVES = labelled({ odds: "One roll", fight: "A whole fight" });

type Props = { view: (typeof HALVES)[number][0]; shared?: Shared };

/** The switch between the two halves of Odds, and the way to share the one on show. */
export function OddsHeading({ view, shared }: Props) {
  const { views } = useServices();
  return (
    <div class="heading">
      <h2 class="sr-only">{views[view]?.title}</h2>
      <div class="odds-switch">
        {HALVES.map(([route, text]) => (
          <a key={route} href={`#${route}`} aria-current={route === view ? "page" : undefined}>
            {text}
          </a>
        ))}
      </div>
      <ShareButton
        title={view === "odds" ? "Share these odds" : "Share this fight"}
        sheet={<ShareLine shared={shared} />}
      >
        Share{view === "fight" && <span class="sr-only"> this fight</span>}
      </ShareButton>
    </div>
  );
}
