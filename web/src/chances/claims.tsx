import { useState } from "preact/hooks";
import type { Game } from "../python/api";
import { useAnswer } from "../services/use-services";
import { Card } from "../ui/card";
import { Button } from "../ui/controls";
import { bringIntoSight } from "../ui/into-sight";
import { capitalised } from "../ui/words";
import { useOddsStyle } from "./odds-style";
import "./claims.css";

const MARKS = { holds: "✓", partly: "≈", "does not hold": "✗", answered: "" };

const SHOWN_AT_FIRST = 3;

/** Every claim, or those that bear on some `games`, of which the most telling few come first. */
export function Claims({ games }: { games?: Game[] }) {
  const answer = useAnswer("claims", { games: games ?? null });
  const { showsFigures, worded } = useOddsStyle();
  const [showsAll, setShowsAll] = useState(!games);
  if (answer.value?.length === 0) return null;
  const claims = answer.value ?? [];
  const shown = showsAll ? claims : claims.slice(0, SHOWN_AT_FIRST);
  function toggle() {
    setShowsAll(!showsAll);
    if (showsAll) bringIntoSight(() => document.querySelector(".claims > .button"));
  }
  return (
    <Card title="Do the designers' claims hold?" kind="claims" answer={answer}>
      <ul>
        {shown.map(({ about, claim, verdict, finding, contest, link }) => (
          <li key={claim.text}>
            <p class="eyebrow">{about}</p>
            <h4>{worded(claim)}</h4>
            <p>
              <span class="badge" data-verdict={verdict}>
                {MARKS[verdict]} {capitalised(verdict)}
              </span>{" "}
              {showsFigures && finding}
            </p>
            <a href={`#${link}`}>Open {contest}</a>
          </li>
        ))}
      </ul>
      {games && claims.length > SHOWN_AT_FIRST && (
        <Button onClick={toggle}>
          {showsAll ? "Fewer claims" : `All ${claims.length} claims`}
        </Button>
      )}
    </Card>
  );
}
