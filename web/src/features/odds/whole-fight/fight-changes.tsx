import { useOddsStyle } from "../../../chances/odds-style";
import type { FightChange } from "../../../python/api";
import { useAnswer } from "../../../services/use-services";
import { Card } from "../../../ui/card";
import { once } from "../../../ui/double-taps";
import { Choice } from "../choice";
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
      {Boolean(told?.length) && <p class="hint">Tap a change to make it.</p>}
      <div class="stack tight">
        {names &&
          told?.map((change) => (
            <Choice
              key={`${change.fighter} ${change.change}`}
              onClick={once(
                () =>
                  !answer.pending && onApply(change, `${names[change.fighter]} ${change.text}.`),
              )}
              result={
                <>
                  <b>{worded(change.chance)}</b>{" "}
                  <small class="clipped">
                    for <bdi>{names[change.favourite]}</bdi>
                  </small>
                </>
              }
            >
              <bdi>{names[change.fighter]}</bdi> <b>{change.text}</b>
            </Choice>
          ))}
      </div>
    </Card>
  );
}
