// The Rules view: each game taught, and the claims made about them.

import { SourceBadge } from "../../components/badge";
import { FiguresOnly } from "../../components/chance";
import { GAME_CHOICES } from "../../components/contest/game-bar";
import { Felt } from "../../components/dice/felt";
import { useAnswer, useKept } from "../../components/services";
import { Card } from "../../ui/card";
import { Segmented } from "../../ui/controls";
import { capitalised } from "../../ui/words";

const TOPICS = [...GAME_CHOICES, ["claims", "Claims"] as const];
const MARKS: Record<string, string> = { holds: "✓", partly: "≈", "does not hold": "✗" };

export function RulesView() {
  const topic = useKept("rules topic", "high-roll");
  return (
    <div class="page stack">
      <h2>Rules</h2>
      <Segmented
        label="Topic"
        value={topic.value}
        choices={TOPICS}
        onChange={(next) => (topic.value = next)}
      />
      {topic.value === "claims" ? <Claims /> : <Guide key={topic.value} game={topic.value} />}
    </div>
  );
}

function Guide({ game }: { game: string }) {
  const answer = useAnswer("guide", { key: game });
  const { credit, points = [], examples = [] } = answer.value ?? {};
  const list = (designers: boolean) => (
    <ul class="points">
      {points
        .filter(({ source }) => (source === "rule") === designers)
        .map(({ source, text, reason }) => (
          <li key={text}>
            {source === "house rule" && <SourceBadge source={source} />} {text}
            {reason && <small>Why: {reason}</small>}
          </li>
        ))}
    </ul>
  );
  return (
    <>
      <div class="cards">
        <Card title="The designer's rules" answer={answer}>
          {list(true)}
          <p class="hint">{credit}</p>
        </Card>
        <Card title="Our rulings, where the draft is silent" answer={answer}>
          {list(false)}
        </Card>
      </div>
      <h3>Worked examples</h3>
      <div class="examples">
        {examples.map(({ caption, roll }) => (
          <figure key={caption}>
            <figcaption>{caption}</figcaption>
            <Felt roll={roll} small />
          </figure>
        ))}
      </div>
    </>
  );
}

function Claims() {
  const answer = useAnswer("claims", {});
  return (
    <Card title="Do the claims hold?" answer={answer}>
      <p class="hint">
        What the designers and their readers said, against odds worked out just now.
      </p>
      <FiguresOnly>
        <ul class="claims">
          {answer.value?.map(({ about, claim, verdict, finding, contest, link }) => (
            <li key={claim}>
              <p class="eyebrow">{about}</p>
              <h4>{claim}</h4>
              <p>
                <span class="badge" data-verdict={verdict}>
                  {MARKS[verdict]} {capitalised(verdict)}
                </span>{" "}
                {finding}
              </p>
              <a href={`#${link}`}>Open {contest}</a>
            </li>
          ))}
        </ul>
      </FiguresOnly>
    </Card>
  );
}
