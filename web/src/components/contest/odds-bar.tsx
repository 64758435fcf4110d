import type { Odds } from "../../engine/api";
import { capitalised } from "../../ui/words";
import { useOddsStyle } from "../chance";

const OUTCOMES = ["win", "tie", "lose"] as const;

type Props = { odds: Odds; name?: string; stale?: boolean; main?: boolean };

/** `stale` odds answer an earlier contest. Only the view's `main` bar carries test ids. */
export function OddsBar({ odds, name, stale, main }: Props) {
  const { showsFigures, showsOdds } = useOddsStyle();
  if (!showsOdds) return null;
  return (
    <div class="odds-bar" aria-busy={stale}>
      <p class="in-words clipped" role="status">
        <b>{capitalised(odds.win.words)}</b> for <bdi>{name || "the actor"}</bdi>
        {showsFigures && <span class="sr-only">: {odds.win.percent}</span>}
      </p>
      {showsFigures && (
        <>
          <div class="shares" aria-hidden="true">
            {OUTCOMES.filter((outcome) => odds[outcome].share > 0).map((outcome) => (
              <span
                key={outcome}
                class={outcome}
                style={{ flexGrow: 1000 * odds[outcome].share }}
              />
            ))}
          </div>
          <p class="chances">
            {OUTCOMES.map((outcome) => (
              <span key={outcome} class={outcome}>
                {capitalised(outcome)}{" "}
                <b
                  data-testid={main ? `chance-${outcome}` : undefined}
                  data-exact={odds[outcome].exact}
                >
                  {odds[outcome].percent}
                </b>
              </span>
            ))}
          </p>
        </>
      )}
    </div>
  );
}
