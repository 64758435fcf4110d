// The first contest, in the second game.

import { useOddsStyle } from "../../chances/odds-style";
import { inputOf, isSameContest, matchUpOf } from "../../contest/state/setup";
import { useAnswer } from "../../services/use-services";
import { Button } from "../../ui/controls";
import type { WithContests } from "./compare-model";
import { thenShowSides } from "./sides-apart";

export function Translator({ compare, contests: [left, right] }: WithContests) {
  const { showsFigures } = useOddsStyle();
  const answer = useAnswer("translate", { contest: inputOf(left), into: right.game });
  const { value, asked } = answer;
  const isValid = !compare.columns[0].error.value;
  const pending = answer.pending || compare.columns[0].isSliding.value;
  if (!value || !asked || !isValid) return <p class="translation" aria-busy={pending} />;
  const { contest, where, win } = value;
  const sides = matchUpOf(contest);
  const adopt = () => thenShowSides(() => compare.useMatch(contest));
  return (
    <p class="translation heading" aria-busy={pending}>
      <span>
        {asked.contest.actor} v {asked.contest.opponent} plays most like <b>{sides}</b> {where}
        {showsFigures && `, which wins ${win.percent}`}.
      </span>
      {!isSameContest(contest, right) && (
        <Button label={`Use ${sides}`} disabled={pending} onClick={adopt}>
          Use
        </Button>
      )}
    </p>
  );
}
