// How hard to make a task.

import { useOddsStyle } from "../../../chances/odds-style";
import { inputOf } from "../../../contest/state/setup";
import { totalLevel } from "../../../contest/state/side";
import type { ContestInput, Suggestion } from "../../../python/api";
import { useAnswer } from "../../../services/use-services";
import { Card } from "../../../ui/card";
import { boundPart, Field } from "../../../ui/controls";
import { Awaiting } from "../../../ui/progress";
import { withMinus, withSign } from "../../../ui/words";
import { Choice } from "../choice";
import type { OddsModel } from "./odds-model";

export function Adviser({ model, settings }: OddsModel) {
  const summary = model.rested.value;
  const { showsFigures } = useOddsStyle();
  // The advice is the same whoever the opponent is now.
  const contest = { ...inputOf(summary), opponent: summary.actor.text };
  const ladder = useAnswer("ladder", { contest });
  const { modifier } = summary.opponent;
  return (
    <Card title="How hard should it be?" kind="adviser" answer={ladder}>
      {ladder.asked && (
        <div class="stack tight" inert={ladder.pending}>
          <p class="hint">
            The actor has <b>{withMinus(ladder.asked.contest.actor)}</b>. How should the task feel?
          </p>
          {ladder.value?.map((rung) => (
            <Suggested key={rung.name} model={model} {...rung} />
          ))}
        </div>
      )}
      {showsFigures && (
        <ForTarget
          model={model}
          settings={settings}
          contest={contest}
          isBehindLadder={ladder.pending}
        />
      )}
      {modifier !== 0 && (
        <p class="prompt">
          These have no modifier. Choosing one drops the opponent's {withSign(modifier)}.
        </p>
      )}
    </Card>
  );
}

type TargetProps = OddsModel & {
  contest: ContestInput;
  /** While the card shows the ladder's progress, it shows no second Stop. */
  isBehindLadder: boolean;
};

function ForTarget({ model, settings, contest, isBehindLadder }: TargetProps) {
  const { target } = settings.value;
  const answer = useAnswer("advice", { contest, target });
  const { value, error, pending } = answer;
  return (
    <div class="stack tight target">
      <Field
        label="Or how often should they win, in&nbsp;%?"
        {...boundPart(settings, "target")}
        keys="decimal"
        error={error?.message}
      />
      {!isBehindLadder && <Awaiting answer={answer} />}
      <div class="stack tight dims" role="status" aria-busy={pending} inert={pending}>
        {value?.map((found) => (
          <Suggested key={found.name} model={model} {...found} />
        ))}
      </div>
    </div>
  );
}

function Suggested({ model, name, aside, opponent, win }: Suggestion & Pick<OddsModel, "model">) {
  const { showsOdds, said } = useOddsStyle();
  const now = model.setup.value.opponent;
  return (
    <Choice
      isChosen={totalLevel(now) === opponent.level && now.modifier === 0}
      onClick={() => model.setTotal("opponent", opponent)}
      result={showsOdds && <b>{said(win)}</b>}
    >
      <span class="rung">
        <span class="rung-name">
          {name} <small>{aside}</small>
        </span>{" "}
        <span>
          <small>against</small> <b>{opponent.text}</b>
        </span>
      </span>
    </Choice>
  );
}
