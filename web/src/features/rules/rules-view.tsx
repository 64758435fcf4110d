// The Rules view: each game taught, and the claims made about them.

import { Claims } from "../../chances/claims";
import { GAME_CHOICES } from "../../contest/controls/game-bar";
import { SourceBadge } from "../../contest/controls/game-options";
import { Felt } from "../../dice/felt";
import { ViewHeading } from "../../navigation/view-heading";
import { mechanicOf } from "../../python/catalog";
import { useAnswer, useKept } from "../../services/use-services";
import { Card } from "../../ui/card";
import { bound, Segmented } from "../../ui/controls";
import { Marks } from "./marks";
import "./rules.css";

const TOPICS = [...GAME_CHOICES, ["claims", "Claims"] as const];

export default function RulesView() {
  const topic = useKept("rules topic", "high-roll");
  return (
    <div class="page stack">
      <ViewHeading view="rules" />
      <Segmented label="Topic" {...bound(topic)} choices={TOPICS} />
      {topic.value === "claims" ? <Claims /> : <Guide key={topic.value} game={topic.value} />}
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
      <div class="cards">
        <figure class="stack tight" aria-busy={answer.pending}>
          {first ? <Felt roll={first.roll} small /> : <div class="felt small" />}
          <figcaption>
            {first && <b>{first.caption}.</b>} {mechanicOf(game).reading}
          </figcaption>
        </figure>
        <Card title="The marks">
          {first?.roll.kind === "roll" && <Marks pairsOff={first.roll.pairsOff} />}
        </Card>
      </div>
      <div class="cards">
        <Card title="The designer's rules" answer={answer}>
          {list(true)}
          <p class="hint">{credit}</p>
        </Card>
        <Card title="Our rulings, where the draft is silent" answer={answer}>
          {list(false)}
        </Card>
      </div>
      <p class="hint">
        Options carry these badges. <SourceBadge source="rule" /> The game's designer says so.{" "}
        <SourceBadge source="ruling" /> Our reading of a gap. <SourceBadge source="variant" />{" "}
        Another way to play. <SourceBadge source="house rule" /> Our own addition.
      </p>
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
