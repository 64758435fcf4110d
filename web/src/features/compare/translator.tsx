// The first contest, in the second game.

import { useOddsStyle } from "../../chances/odds-style";
import { inputOf, isSameContest, matchUpOf } from "../../contest/state/setup";
import { useAnswer } from "../../services/use-services";
import { Button } from "../../ui/controls";
import { Awaiting } from "../../ui/progress";
import type { WithContests } from "./compare-model";
import { thenShowSides } from "./sides-apart";

export function Translator({ compare, contests: [left, right] }: WithContests) {
  const { showsFigures } = useOddsStyle();
  const answer = useAnswer("translate", { contest: inputOf(left), into: right.game });
  const { value, asked } = answer;
  const isValid = !compare.columns[0].error.value;
  const pending = answer.pending || compare.columns[0].isSliding.value;
  const isShown = value && asked && isValid;
  const sides = value && matchUpOf(value.contest);
  return (
    <div class="translation">
      <p class="heading dims" aria-busy={pending}>
        {isShown && (
          <span>
            {asked.contest.actor} v {asked.contest.opponent} plays most like <b>{sides}</b>{" "}
            {value.where}
            {showsFigures && `, which wins ${value.win.percent}`}.
          </span>
        )}
        {isShown && !isSameContest(value.contest, right) && (
          <Button
            label={`Use ${sides}`}
            disabled={pending}
            onClick={() => thenShowSides(() => compare.useMatch(value.contest))}
          >
            Use
          </Button>
        )}
      </p>
      <Awaiting answer={answer} />
    </div>
  );
}
