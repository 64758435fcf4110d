import { Card } from "../ui/card";
import { capitalised } from "../ui/words";
import { useOddsStyle } from "./chance";
import { useAnswer } from "./services";

const MARKS: Record<string, string> = { holds: "✓", partly: "≈", "does not hold": "✗" };

export function Claims() {
  const answer = useAnswer("claims", {});
  const { showsFigures, worded } = useOddsStyle();
  return (
    <Card title="Do the claims hold?" answer={answer}>
      <p class="hint">
        What the designers and their readers said, against odds worked out just now.
      </p>
      <ul class="claims">
        {answer.value?.map(({ about, claim, verdict, finding, contest, link }) => (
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
    </Card>
  );
}
