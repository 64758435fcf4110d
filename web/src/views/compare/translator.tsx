// Each column's contest, in the other column's mechanic.

import { type ContestModel, inputOf } from "../../contest/model";
import { askInSlices } from "../../engine/ask";
import type { SlicedRequests } from "../../engine/requests";
import { useWork } from "../../engine/use-answer";
import { columns } from "../../state/contests";
import { Card } from "../../ui/card";
import { said, showsFigures } from "../../ui/chance";
import { Button } from "../../ui/controls";
import { columnNames } from "./column";

const DIRECTIONS = [
  [columns.left, columns.right],
  [columns.right, columns.left],
] as const;

export function Translator() {
  const questions = DIRECTIONS.map(([from, to]) => ({
    contest: inputOf(from.summary.value),
    into: to.summary.value.game,
  }));
  const answer = useWork(JSON.stringify(questions), (watching) =>
    Promise.all(
      questions.map(async (question) => ({
        original: question.contest,
        found: (await askInSlices("translate", question, watching))[0],
      })),
    ),
  );
  const names = columnNames();
  return (
    <Card title="What plays most like it?" answer={answer}>
      {DIRECTIONS.map(([, to], at) => {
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
  found: SlicedRequests["translate"][1];
  name: string;
  to: ContestModel;
  disabled: boolean;
};

function Match({ found: { contest, odds, gaps }, name, to, disabled }: MatchProps) {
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
          onClick={() => to.load(contest)}
        >
          Use
        </Button>
      </div>
      {showsFigures() && (
        <p class="hint">
          Still differs, in percentage points: win {gaps.win}, tie {gaps.tie}, lose {gaps.lose}. Its
          mean margin differs by {gaps.margin}.
        </p>
      )}
    </>
  );
}
