import { useOddsStyle } from "../../../chances/odds-style";
import type { ContestModel } from "../../../contest/state/contest-model";
import { inputOf } from "../../../contest/state/setup";
import { ROLE_NAMES, ROLES, type Step } from "../../../python/api";
import { useAnswer } from "../../../services/use-services";
import { Card } from "../../../ui/card";
import { withMinus } from "../../../ui/words";
import { Choice } from "../choice";

export function Steps({ model }: { model: ContestModel }) {
  const { showsFigures, said } = useOddsStyle();
  const answer = useAnswer("steps", { contest: inputOf(model.rested.value) });
  const from = answer.asked?.contest;
  const choiceOf = ({ role, change, side, win, gain }: Step) => (
    <Choice
      key={change}
      onClick={() => !answer.pending && model.setTotal(role, side)}
      result={
        <>
          <b>{said(win)}</b> {showsFigures && <small>{gain}</small>}
        </>
      }
    >
      <span class="sr-only">{ROLE_NAMES[role]} </span>
      {change}
    </Choice>
  );
  return (
    <Card title="What does one step change?" answer={answer}>
      <p class="hint">
        The actor's chance after each change
        {from && withMinus(` to ${from.actor} v ${from.opponent}`)}. Tap one to make it.
      </p>
      <div class="row even top">
        {ROLES.map((role) => (
          <div key={role} class="stack tight">
            <h4>{ROLE_NAMES[role]}</h4>
            {answer.value?.filter((step) => step.role === role).map(choiceOf)}
          </div>
        ))}
      </div>
    </Card>
  );
}
