import { useOddsStyle } from "../../../chances/odds-style";
import type { FightChange } from "../../../python/api";
import { useAnswer } from "../../../services/use-services";
import { Card } from "../../../ui/card";
import { useSingleTap } from "../../../ui/double-taps";
import { type FightQuestion, namesIn } from "./fight-model";

type Props = {
  /** None while the fight is changing. */
  question?: FightQuestion;
  onApply(leveller: FightChange, said: string): void;
};

export function Levellers({ question, onApply }: Props) {
  const answer = useAnswer("even_fight", question);
  const { worded } = useOddsStyle();
  const once = useSingleTap();
  const { value: told, asked } = answer;
  const names = asked && namesIn(asked);
  return (
    <Card title="What would even it?" kind="levellers" answer={answer}>
      {told?.length === 0 && <p>No single change would bring it any nearer to even.</p>}
      {told && names && told.length > 0 && (
        <ul class="stack tight fight-choices">
          {told.map((it) => (
            <li key={`${it.fighter} ${it.change}`}>
              <button
                type="button"
                disabled={answer.pending}
                onClick={once(() => onApply(it, `${names[it.fighter]} ${it.text}.`))}
              >
                <span>
                  <bdi>{names[it.fighter]}</bdi> <b>{it.text}</b>
                </span>{" "}
                <span class="after">
                  <b>{worded(it.chance)}</b>{" "}
                  <small class="clipped">
                    for <bdi>{names[it.favourite]}</bdi>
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
