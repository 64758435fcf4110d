import { type ContestInput, ROLE_NAMES, ROLES } from "../../engine/shapes";
import { useSlicedAnswer } from "../../engine/use-answer";
import { play } from "../../state/contests";
import { Card } from "../../ui/card";
import { said, showsFigures } from "../../ui/chance";

export function Steps({ contest }: { contest: ContestInput }) {
  const answer = useSlicedAnswer("steps", { contest });
  const steps = answer.value?.[0];
  return (
    <Card title="What does one step change?" answer={answer}>
      <p class="hint">
        The actor's chance after each change{showsFigures() && ", and the gain in points"}. Tap one
        to make it.
      </p>
      <div class="row even top">
        {ROLES.map((role) => (
          <div key={role} class="stack tight">
            <h4>{ROLE_NAMES[role]}</h4>
            {steps
              ?.filter((step) => step.role === role)
              .map(({ change, contest: next, win, gain }) => (
                <button
                  key={change}
                  type="button"
                  class="step"
                  onClick={() => answer.pending || play.setSide(role, next[role])}
                >
                  <span>
                    <span class="sr-only">{ROLE_NAMES[role]} </span>
                    {change}
                  </span>
                  <span>
                    <b>{said(win)}</b>
                    {showsFigures() && <small>{gain}</small>}
                  </span>
                </button>
              ))}
          </div>
        ))}
      </div>
    </Card>
  );
}
