import { useOddsStyle } from "../../../chances/odds-style";
import type { ContestModel } from "../../../contest/state/contest-model";
import { inputOf } from "../../../contest/state/setup";
import { ROLE_NAMES, ROLES } from "../../../python/api";
import { useAnswer } from "../../../services/use-services";
import { Card } from "../../../ui/card";

export function Steps({ model }: { model: ContestModel }) {
  const contest = inputOf(model.rested.value);
  const { showsFigures, said } = useOddsStyle();
  const answer = useAnswer("steps", { contest });
  function buttonFor({
    role,
    change,
    contest: next,
    win,
    gain,
  }: NonNullable<typeof answer.value>[number]) {
    const { level, modifier } = next[role];
    const take = () => !answer.pending && model.setLevel(role, level, modifier);
    return (
      <button key={change} type="button" class="step" onClick={take}>
        <span>
          <span class="sr-only">{ROLE_NAMES[role]} </span>
          {change}
        </span>
        <span>
          <b>{said(win)}</b>
          {showsFigures && <small>{gain}</small>}
        </span>
      </button>
    );
  }
  return (
    <Card title="What does one step change?" answer={answer}>
      <p class="hint">
        The actor's chance after each change
        {answer.asked && ` to ${answer.asked.contest.actor} v ${answer.asked.contest.opponent}`}
        {showsFigures && ", and the gain in points"}. Tap one to make it.
      </p>
      <div class="row even top">
        {ROLES.map((role) => (
          <div key={role} class="stack tight">
            <h4>{ROLE_NAMES[role]}</h4>
            {answer.value?.filter((step) => step.role === role).map(buttonFor)}
          </div>
        ))}
      </div>
    </Card>
  );
}
