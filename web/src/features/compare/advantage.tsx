// One slider that moves both games along their curves, like for like.

import { useMemo } from "preact/hooks";
import { PictureButton } from "../../chances/charts/chart-card";
import { LineChart, type LineChartData, linePicture } from "../../chances/charts/line-chart";
import { useOddsStyle } from "../../chances/odds-style";
import { OddsBar } from "../../contest/controls/odds-bar";
import { matchUpOf } from "../../contest/state/setup";
import type { Curves } from "../../python/api";
import { Card } from "../../ui/card";
import { Slider } from "../../ui/slider";
import type { WorkState } from "../../ui/use-work";
import { counted, withSign } from "../../ui/words";
import type { Props } from "./compare-model";

const COLUMNS = ["left", "right"] as const;

const linesOf = ({ names, points }: Curves): LineChartData => ({
  across: "Steps of advantage",
  ticks: points.map(({ advantage }) => (advantage ? withSign(advantage) : "0")),
  lines: COLUMNS.map((column, at) => ({
    name: names[at] ?? "",
    chances: points.map((point) => point[column].odds.win),
  })),
});

function inWords(steps: number): string {
  if (steps === 0) return "none";
  return `${counted(Math.abs(steps), "step")} ${steps > 0 ? "ahead" : "behind"}`;
}

export function Advantage({ compare, answer }: Props & { answer: WorkState<Curves> }) {
  const { showsOdds, showsFigures } = useOddsStyle();
  const isDerived = compare.isDerived.value;
  // The last games' curves stay, dimmed, only while the next are on their way.
  const curves = isDerived || answer.pending || answer.value ? compare.curves.value : undefined;
  const chart = useMemo(() => curves && linesOf(curves), [curves]);
  const advantage = compare.advantage.value;
  const reach = curves?.points.map((point) => point.advantage) ?? [];
  const place = reach.indexOf(advantage);
  const point = curves?.points[place];
  const names = curves?.names ?? [];
  const steps = COLUMNS.map((column) => point?.[column].scale.stepName);

  const draw = curves && isDerived && (() => pictureOf(curves, showsFigures));
  const action = (
    <>
      <p class="grow" aria-hidden="true">
        {point && inWords(advantage)}
      </p>
      {showsOdds && <PictureButton of="the curve" draw={draw} />}
    </>
  );
  return (
    <Card
      title="Advantage"
      kind="advantage"
      answer={isDerived ? undefined : { ...answer, value: curves }}
      action={action}
    >
      {point && chart && (
        <>
          {showsOdds && <LineChart chart={chart} marked={place} />}
          <div class="advantage-slider">
            <Slider
              label="Advantage"
              valueText={inWords(advantage)}
              min={Math.min(...reach)}
              max={Math.max(...reach)}
              value={advantage}
              onChange={(wanted) => compare.slideTo(wanted)}
            />
          </div>
          <div class="both-bars">
            {compare.columns.map((model, at) => (
              <div key={at}>
                <p class="bar-name">
                  <b class={`key series-${at} clipped`}>{names[at]}</b>
                  <span>{matchUpOf(model.summary.value)}</span>
                </p>
                {showsOdds && <OddsBar model={model} />}
              </div>
            ))}
          </div>
          <p class="hint">
            Like for like: a step is {steps[0]}
            {steps[0] !== steps[1] && ` in ${names[0]}, and ${steps[1]} in ${names[1]}`}.
            {point.left.actor.modifier !== 0 &&
              " The actor has a modifier, since the games differ in nothing else."}
          </p>
        </>
      )}
    </Card>
  );
}

function pictureOf(curves: Curves, showsFigures: boolean) {
  const { rules, fileStem, points } = curves;
  const level = points.find(({ advantage }) => advantage === 0);
  const notes = COLUMNS.map((column, at) => {
    const contest = level?.[column];
    return `${rules[at]}. 0 is ${contest?.actor.text} v ${contest?.opponent.text}, and a step is ${contest?.scale.stepName}.`;
  });
  const heading = { name: `${fileStem}-curve`, title: "The actor's chance of winning", notes };
  return linePicture(heading, linesOf(curves), showsFigures);
}
