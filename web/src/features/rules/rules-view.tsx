// The Rules view: each game taught, and the claims made about them.

import { Claims } from "../../chances/claims";
import { GAME_CHOICES } from "../../contest/controls/game-bar";
import { SourceBadge } from "../../contest/controls/game-options";
import type { SharedModels } from "../../contest/shared-models";
import { Felt } from "../../dice/felt";
import { ViewHeading } from "../../navigation/view-heading";
import { mechanicOf } from "../../python/catalog";
import { useAnswer, useKept } from "../../services/use-services";
import { Card } from "../../ui/card";
import { bound, labelled, Segmented } from "../../ui/controls";
import { Marks } from "./marks";
import "./rules.css";

const TOPICS = [...GAME_CHOICES, ["claims", "Claims"] as const];

const BADGES = {
  rule: "The game's designer says so.",
  ruling: "Our reading of a gap.",
  variant: "Another way to play.",
  "house rule": "Our own addition.",
};

/** Until a topic is chosen, it teaches the game that is in Play. */
export default function RulesView({ play }: SharedModels) {
  const chosen = useKept("rules topic", "");
  const wanted = chosen.value || play.contest.game.value.key;
  const topic = TOPICS.some(([key]) => key === wanted) ? wanted : "high-roll";
  return (
    <div class="page stack">
      <ViewHeading view="rules" />
      <Segmented label="Topic" {...bound(chosen)} value={topic} choices={TOPICS} />
      {topic === "claims" ? <Claims /> : <Guide key={topic} game={topic} />}
    </div>
  );
}

function Guide({ game }: { game: string }) {
  const answer = useAnswer("guide", { key: game });
  const { credit, points = [], examples = [] } = answer.value ?? {};
  const [first, ...others] = examples;
  const list = (designers: boolean) => (
    <ul class="points">
      {points
        .filter(({ source }) => (source === "rule") === designers)
        .map(({ source, text, reason }) => (
          <li key={text}>
            {!["rule", "ruling"].includes(source) && <SourceBadge source={source} />} {text}
            {reason && <small>Why: {reason}</small>}
          </li>
        ))}
    </ul>
  );
  return (
    <>
      <div class="basics">
        <figure class="stack tight" aria-busy={answer.pending}>
          {first ? <Felt roll={first.roll} small /> : <div class="felt small" />}
          <figcaption>
            {first && <b>{first.caption}.</b>} {mechanicOf(game).reading}
          </figcaption>
        </figure>
        <Card title="The designer's rules" answer={answer}>
          {list(true)}
          <p class="hint">{credit}</p>
        </Card>
        <Card title="The marks on the felt">
          {first?.roll.kind === "roll" && <Marks pairsOff={first.roll.pairsOff} />}
        </Card>
      </div>
      <Card title="Our rulings, where the designer is silent" kind="rulings" answer={answer}>
        {list(false)}
      </Card>
      <Card title="The badges in Options" kind="badges">
        <ul>
          {labelled(BADGES).map(([source, meaning]) => (
            <li key={source}>
              <SourceBadge source={source} /> {meaning}
            </li>
          ))}
        </ul>
      </Card>
      <h3>More examples</h3>
      <div class="examples">
        {others.map(({ caption, roll }) => (
          <figure key={caption}>
            <figcaption>{caption}</figcaption>
            <Felt roll={roll} small />
          </figure>
        ))}
      </div>
    </>
  );
}
