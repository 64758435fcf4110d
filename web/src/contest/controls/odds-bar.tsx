import { useState } from "preact/hooks";
import { Fraction } from "../../chances/fraction";
import { useOddsStyle } from "../../chances/odds-style";
import type { ActorResult, Summary } from "../../python/api";
import { useServices } from "../../services/use-services";
import { Sheet } from "../../ui/sheet";
import { capitalised, withMinus } from "../../ui/words";
import type { ContestModel } from "../state/contest-model";
import "./odds-bar.css";

const OUTCOMES = ["win", "tie", "lose"] as const;

type Props = {
  model: ContestModel;
  /** Only the view's main bar carries test ids. */
  main?: boolean;
  /** Without the button, a tap still shows the exact fractions. A keyboard finds them in Odds. */
  hasButton?: boolean;
};

/** The actor's odds, or else why there are none. */
export function OddsBar({ model, main, hasButton = true }: Props) {
  const { showsFigures, showsOdds } = useOddsStyle();
  const [isOpen, setOpen] = useState(false);
  const { status } = useServices().engine;
  const { odds } = model.summary.value;
  const isStale = !model.isCurrent.value;
  const problem = model.error.value?.message;
  if (problem)
    return (
      <p class="odds-bar problem" role="status">
        {problem}
      </p>
    );
  if (model.isCovered.value)
    return <p class="odds-bar hint">Set your side. The odds come with the verdict.</p>;
  if (!showsOdds) return <p class="odds-bar hint">No odds: this table plays by gut.</p>;
  // With Python running, the next answer is a moment away, and a blank would only flicker.
  if (isStale && status.value.state !== "ready")
    return <p class="odds-bar hint">The odds come once the dice have started.</p>;
  const shareOf = (outcome: ActorResult) => {
    const flexGrow = 1000 * odds[outcome].share;
    return flexGrow > 0 && <span key={outcome} class={outcome} style={{ flexGrow }} />;
  };
  const figure = (outcome: ActorResult) => (
    <b data-testid={main ? `chance-${outcome}` : undefined} data-exact={odds[outcome].exact}>
      {odds[outcome].percent}
    </b>
  );
  return (
    <>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/noStaticElementInteractions: its button takes the keys */}
      <div class="odds-bar" aria-busy={isStale} onClick={() => setOpen(showsFigures)}>
        <p class="in-words" role="status">
          {showsFigures && <span class="win">Win {figure("win")}</span>}{" "}
          <span class="clipped">
            {capitalised(odds.win.words)}
            {!showsFigures && " for the actor"}
          </span>
        </p>
        {showsFigures && (
          <>
            <div class="shares" aria-hidden="true">
              {OUTCOMES.map(shareOf)}
            </div>
            <p class="chances">
              <span class="tie">Tie {figure("tie")}</span>{" "}
              <span class="lose">Lose {figure("lose")}</span>
            </p>
            {hasButton && <button type="button" aria-label="Exact fractions" />}
          </>
        )}
      </div>
      {isOpen && <ExactOdds summary={model.summary.value} onClose={() => setOpen(false)} />}
    </>
  );
}

function ExactOdds({ summary, onClose }: { summary: Summary; onClose(): void }) {
  const { title, actor, opponent, odds } = summary;
  return (
    <Sheet title={withMinus(`${actor.text} v ${opponent.text}, exactly`)} onClose={onClose}>
      {OUTCOMES.map((outcome) => (
        <div key={outcome}>
          {capitalised(outcome)} <b>{odds[outcome].percent}</b>{" "}
          <Fraction exact={odds[outcome].exact} />
        </div>
      ))}
      <p class="hint">
        {title}. In other games' terms: {odds.win.inOtherTerms}.
      </p>
    </Sheet>
  );
}
