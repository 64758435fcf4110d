// Each column's contest, in the other column's mechanic.

import { useOddsStyle } from "../../components/chance";
import { useAsk } from "../../components/services";
import type { Requests } from "../../engine/api";
import type { ContestModel } from "../../model/contest";
import { inputOf, setupOf } from "../../model/setup";
import { Card } from "../../ui/card";
import { Button } from "../../ui/controls";
import { useWork } from "../../ui/use-work";
import { type Columns, columnNames } from "./column";

export function Translator(columns: Columns) {
  const ask = useAsk();
  const directions = [
    [columns.left, columns.right],
    [columns.right, columns.left],
  ] as const;
  const questions = directions.map(([from, to]) => ({
    contest: inputOf(from.summary.value),
    into: to.summary.value.game,
  }));
  const answer = useWork(JSON.stringify(questions), (watching) =>
    Promise.all(
      questions.map(async (question) => ({
        original: question.contest,
        found: await ask("translate", question, watching),
      })),
    ),
  );
  const names = columnNames(columns);
  return (
    <Card title="What plays most like it?" answer={answer}>
      {directions.map(([, to], at) => {
        const { original, found } = answer.value?.[at] ?? {};
        return (
          original &&
          found && (
            <div key={at} class="translation">
              <p class="hint">
                {names[at]} {original.actor} v {original.opponent} is closest to
              </p>
              <Match found={found} name={names[1 - at] ?? ""} to={to} disabled={answer.pending} />
            </div>
          )
        );
      })}
    </Card>
  );
}

type MatchProps = {
  found: Requests["translate"][1];
  name: string;
  to: ContestModel;
  disabled: boolean;
};

function Match({ found: { contest, odds, gaps }, name, to, disabled }: MatchProps) {
  const { showsFigures, said } = useOddsStyle();
  const sides = `${contest.actor.text} v ${contest.opponent.text}`;
  return (
    <>
      <div class="heading">
        <p>
          {name} <b class="against">{sides}</b>, {said(odds.win)}
        </p>
        <Button
          label={`Use ${sides} in ${name}`}
          disabled={disabled}
          onClick={() => to.replace(setupOf(contest))}
        >
          Use
        </Button>
      </div>
      {showsFigures && (
        <p class="hint">
          Still differs, in percentage points: win {gaps.win}, tie {gaps.tie}, lose {gaps.lose}. Its
          mean margin differs by {gaps.margin}.
        </p>
      )}
    </>
  );
}
