import { useOddsStyle } from "../../../chances/odds-style";
import type { FightChange } from "../../../python/api";
import { useAnswer } from "../../../services/use-services";
import { Card } from "../../../ui/card";
import { once } from "../../../ui/double-taps";
import { type FightQuestion, namesIn } from "./fight-model";

type Props = {
  /** None while the fight is changing. */
  question?: FightQuestion;
  onApply(change: FightChange, said: string): void;
};

export function FightChanges({ question, onApply }: Props) {
  const answer = useAnswer("even_fight", question);
  const { worded } = useOddsStyle();
  const { value: told, asked } = answer;
  const names = asked && namesIn(asked);
  return (
    <Card title="What would even it?" kind="fight-changes" answer={answer}>
      {told?.length === 0 && <p>No single change would bring it any nearer to even.</p>}
      {told && names && told.length > 0 && (
        <ul class="stack tight fight-choices">
          {told.map((change) => (
            <li key={`${change.fighter} ${change.change}`}>
              <button
                type="button"
                disabled={answer.pending}
                onClick={once(() => onApply(change, `${names[change.fighter]} ${change.text}.`))}
              >
                <span>
                  <bdi>{names[change.fighter]}</bdi> <b>{change.text}</b>
                </span>{" "}
                <span class="after">
                  <b>{worded(change.chance)}</b>{" "}
                  <small class="clipped">
                    for <bdi>{names[change.favourite]}</bdi>
                  </small>
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
      {Boolean(told?.length) && <p class="hint">Tap one to make that change.</p>}
    </Card>
  );
}
