// The actor's chance against steps of advantage, for both games.

import { useMemo } from "preact/hooks";
import { useOddsStyle } from "../../components/chance";
import { axisFor, GridLines } from "../../components/charts/axis";
import type { CurvePoint, Curves } from "../../engine/api";
import { DataTable } from "../../ui/data-table";
import { withSign } from "../../ui/words";

export const REACH = 4;
export const ADVANTAGES = Array.from({ length: 2 * REACH + 1 }, (_, at) => at - REACH);
export const tickOf = (steps: number) => (steps ? withSign(steps) : "0");

const x = ({ advantage }: CurvePoint) => `${(50 * (advantage + REACH)) / REACH}%`;
const y = ({ summary }: CurvePoint) => `${100 * (1 - summary.odds.win.share)}%`;

type Props = { curves: Curves; marked: (number | null)[] };

export function CurveChart({ curves, marked }: Props) {
  const { showsFigures, said } = useOddsStyle();
  const textAt = (curve: CurvePoint[], steps: number) => {
    const found = curve.find(({ advantage }) => advantage === steps)?.summary;
    return found
      ? `${said(found.odds.win)} (${found.actor.text} v ${found.opponent.text})`
      : "past the limit";
  };
  // Memoised, so that moving the slider redraws only the marks.
  const [lines, table] = useMemo(
    () => [
      curves.points.map((curve, at) => (
        <g key={at} class={`series-${at}`}>
          {curve.slice(1).map((to, place) => {
            const from = curve[place] ?? to;
            return <line key={place} x1={x(from)} y1={y(from)} x2={x(to)} y2={y(to)} />;
          })}
          {curve.map((point) => (
            <circle key={point.advantage} cx={x(point)} cy={y(point)} r={3} />
          ))}
        </g>
      )),
      <DataTable
        key="table"
        caption="The actor's chance at each advantage"
        head={["Advantage", ...curves.names]}
        rows={ADVANTAGES.map((steps) => [
          tickOf(steps),
          ...curves.points.map((curve) => textAt(curve, steps)),
        ])}
      />,
    ],
    [curves, showsFigures],
  );
  return (
    <div class="chart curves">
      <GridLines axis={axisFor(1, showsFigures)} />
      <svg aria-hidden="true">
        {lines}
        {curves.points.map((curve, at) => {
          const point = curve.find(({ advantage }) => advantage === marked[at]);
          return (
            <g key={`mark ${at}`} class={`series-${at}`}>
              {point && <circle cx={x(point)} cy={y(point)} r={7} />}
            </g>
          );
        })}
      </svg>
      <p class="ticks" aria-hidden="true">
        {ADVANTAGES.map((steps) => (
          <span key={steps} data-tick={tickOf(steps)} />
        ))}
      </p>
      {table}
    </div>
  );
}
