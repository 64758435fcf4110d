import { Fraction, FractionsOnRequest } from "../../../chances/fraction";
import { useOddsStyle } from "../../../chances/odds-style";
import type { Fight } from "../../../python/api";
import { useAsk } from "../../../services/use-services";
import { capitalised } from "../../../ui/words";
import { type FightQuestion, namesIn } from "./fight-model";

/** Leads with the favourite. Programs read `data-exact` as the chance of whoever strikes first. */
export function Outcome({ told, asked }: { told: Fight; asked: FightQuestion }) {
  const { showsFigures, showsOdds } = useOddsStyle();
  const ask = useAsk();
  const { win, lose, favourite, rounds, length } = told;
  if (!rounds) return <p class="headline">Neither can hurt the other</p>;
  const [ahead, behind] = favourite === "first" ? [win, lose] : [lose, win];
  return (
    <div class="stack tight" role="status">
      {showsOdds && (
        <p class="headline" data-exact={win.exact || undefined} data-favourite={favourite}>
          {!showsFigures && `${capitalised(ahead.words)} for `}
          <bdi class="clipped">{namesIn(asked)[favourite]}</bdi>
          {showsFigures && ` wins ${ahead.percent}`}
        </p>
      )}
      {showsFigures && (
        <div class="shares" aria-hidden="true">
          <span class="win" style={{ flexGrow: 1000 * ahead.share }} />
          <span class="lose" style={{ flexGrow: 1000 * behind.share }} />
        </div>
      )}
      <p>
        {showsFigures ? `It lasts ${rounds} rounds on average.` : `It tends to last ${length}.`}
      </p>
      {showsFigures && ahead.exact && <Fraction exact={ahead.exact} />}
      {showsFigures && !ahead.exact && (
        <FractionsOnRequest
          key={told.shared.link}
          title="Exact fraction"
          count={async (watching) => [(await ask("exact_fight", asked, watching))[favourite]]}
        />
      )}
    </div>
  );
}
