import { useState } from "preact/hooks";
import type { Claim, Requests } from "../python/api";
import { useAnswer } from "../services/use-services";
import { Card } from "../ui/card";
import { Button } from "../ui/controls";
import { capitalised } from "../ui/words";
import { useOddsStyle } from "./odds-style";
import "./claims.css";

const MARKS: Record<string, string> = { holds: "✓", partly: "≈", "does not hold": "✗" };

const SHOWN_AT_FIRST = 3;

export function Claims() {
  const answer = useAnswer("claims", {});
  return (
    <Card title="Do the claims hold?" answer={answer}>
      <p class="hint">
        What the designers and their readers said, against odds worked out just now.
      </p>
      <ClaimList claims={answer.value ?? []} />
    </Card>
  );
}

/** Those that bear on two games. The most telling few are shown, and the rest are a tap away. */
export function ClaimsAbout({ games }: { games: Requests["claims_about"][0] }) {
  const answer = useAnswer("claims_about", games);
  const [showsAll, setShowsAll] = useState(false);
  const claims = answer.value ?? [];
  if (answer.value?.length === 0) return null;
  return (
    <Card title="Do the designers' claims hold?" kind="compared-claims" answer={answer}>
      <ClaimList claims={showsAll ? claims : claims.slice(0, SHOWN_AT_FIRST)} />
      {claims.length > SHOWN_AT_FIRST && (
        <Button onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Fewer claims" : `All ${claims.length} claims`}
        </Button>
      )}
    </Card>
  );
}

function ClaimList({ claims }: { claims: Claim[] }) {
  const { showsFigures, worded } = useOddsStyle();
  return (
    <ul class="claims">
      {claims.map(({ about, claim, verdict, finding, contest, link }) => (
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
  );
}
