// One slider that moves both games along their curves.

import { batch } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { useOddsStyle } from "../../components/chance";
import { LineChart, type Lines, linePlot } from "../../components/charts/line-chart";
import { PictureButton } from "../../components/charts/picture-button";
import { plotPicture } from "../../components/charts/pictures";
import { OddsBar } from "../../components/contest/odds-bar";
import { useAnswer } from "../../components/services";
import type { CurvePoint, Curves, Summary } from "../../engine/api";
import { mechanicOf } from "../../engine/catalog";
import { typedSide } from "../../model/sides";
import { Card } from "../../ui/card";
import { Slider } from "../../ui/slider";
import { counted, withSign } from "../../ui/words";
import type { Columns } from "./columns";

const REACH = 4;
const ADVANTAGES = Array.from({ length: 2 * REACH + 1 }, (_, at) => at - REACH);

const linesOf = ({ names, points }: Curves): Lines => ({
  across: "Steps of advantage",
  ticks: ADVANTAGES.map((steps) => (steps ? withSign(steps) : "0")),
  lines: points.map((curve, at) => ({
    name: names[at] ?? "",
    chances: ADVANTAGES.map(
      (steps) => curve.find((it) => it.advantage === steps)?.summary.odds.win,
    ),
  })),
});

/** The even contest on the same curve, so that moving along it asks nothing new. */
function levelled({ game, actor, opponent, scale }: Summary) {
  const base = Math.min(actor.level, opponent.level);
  const side = (modifier: number) => typedSide(scale, base, modifier);
  return { game, actor: side(actor.modifier), opponent: side(opponent.modifier) };
}

const gapIn = ({ actor, opponent }: Summary) => actor.level - opponent.level;

function nearest(points: CurvePoint[], to: Summary) {
  const distance = ({ summary }: CurvePoint) => Math.abs(gapIn(summary) - gapIn(to));
  const [point] = [...points].sort((a, b) => distance(a) - distance(b));
  return { advantage: point?.advantage ?? 0, isOn: point !== undefined && distance(point) === 0 };
}

const inWords = (steps: number) =>
  steps ? `${counted(Math.abs(steps), "step")} ${steps > 0 ? "ahead" : "behind"}` : "none";

export function Advantage({ left, right }: Columns) {
  const { showsOdds, showsFigures } = useOddsStyle();
  const models = [left, right];
  const asked = { left: levelled(left.summary.value), right: levelled(right.summary.value) };
  const answer = useAnswer("curves", asked);
  const curves = answer.value;
  const chart = useMemo(() => curves && linesOf(curves), [curves]);
  const places = models.map(({ summary }, at) => nearest(curves?.points[at] ?? [], summary.value));
  const advantage = places[0]?.advantage ?? 0;
  const isTogether = places.every((place) => place.isOn && place.advantage === advantage);
  const said = isTogether ? inWords(advantage) : "set apart";

  const steps = models.map(({ summary }) => summary.value.scale.stepName);

  function moveTo(wanted: number) {
    const points = curves?.points.map((curve) => curve.find((at) => at.advantage === wanted));
    if (answer.pending || !points?.every(Boolean)) return;
    batch(() => {
      for (const [at, point] of points.entries()) if (point) models[at]?.moveTo(point.summary);
    });
  }

  const picture = showsOdds && (
    <PictureButton
      of="the curve"
      draw={curves && !answer.pending && (() => pictureOf(curves, showsFigures))}
    />
  );
  return (
    <Card
      title="Advantage"
      kind="advantage"
      answer={answer}
      action={
        <>
          <p class="grow" aria-hidden="true">
            {curves && said}
          </p>
          {picture}
        </>
      }
    >
      {chart && showsOdds && (
        <LineChart
          chart={chart}
          marked={places.map((at) => (at.isOn ? at.advantage + REACH : undefined))}
        />
      )}
      {curves && (
        <div class="advantage-slider">
          <Slider
            label="Advantage"
            valueText={said}
            min={-REACH}
            max={REACH}
            value={advantage}
            onChange={moveTo}
          />
        </div>
      )}
      <div class="both-bars">
        {models.map((model, at) => {
          const { game, actor, opponent } = model.summary.value;
          const name = (!answer.pending && curves?.names[at]) || mechanicOf(game.key).title;
          return (
            <div key={at}>
              <p class="bar-name">
                <b class={`key series-${at} clipped`}>{name}</b>
                <span>
                  {actor.text} v {opponent.text}
                </span>
              </p>
              {(showsOdds || model.error.value) && <OddsBar model={model} />}
            </div>
          );
        })}
      </div>
      <p class="hint">
        The actor's chance. A step is {steps[0]}
        {steps[0] !== steps[1] && ` in the first game, and ${steps[1]} in the second`}.
      </p>
    </Card>
  );
}

function pictureOf(curves: Curves, showsFigures: boolean) {
  const { rules, fileStem, points } = curves;
  const notes = points.map((curve, at) => {
    const even = curve.find(({ advantage }) => advantage === 0)?.summary;
    return `${rules[at]}. Even is ${even?.actor.text} v ${even?.opponent.text}, and a step is ${even?.scale.stepName}.`;
  });
  return plotPicture(
    { name: `${fileStem}-curve`, title: "The actor's chance of winning", notes },
    linePlot(linesOf(curves), showsFigures),
    "lines",
  );
}
