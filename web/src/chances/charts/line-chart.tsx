// One line of chances for each game.

import { useMemo } from "preact/hooks";
import type { Chance } from "../../python/api";
import { DataTable } from "../../ui/data-table";
import { useOddsStyle } from "../odds-style";
import { axisFor, GridLines } from "./axis";
import { type Heading, plotPicture } from "./pictures";

/** Each line has a chance for each tick. */
export type LineChartData = {
  across: string;
  ticks: string[];
  lines: { name: string; chances: Chance[] }[];
};

export function linePicture(heading: Heading, chart: LineChartData, showsFigures: boolean) {
  const series = chart.lines.map(({ name, chances }) => ({
    name,
    shares: chances.map((chance) => chance.share),
  }));
  const axis = axisFor(1, showsFigures);
  return plotPicture({ ...heading, ...chart, kind: "lines", axis, series });
}

/** `marked` is the place of the tick at which every line gets a large dot. */
export function LineChart({ chart, marked = -1 }: { chart: LineChartData; marked?: number }) {
  const { showsFigures, said } = useOddsStyle();
  const { across, ticks, lines } = chart;
  const pointsOf = (chances: Chance[]) =>
    chances.map(({ share }, at) => ({
      x: `${(100 * at) / (ticks.length - 1)}%`,
      y: `${100 * (1 - share)}%`,
    }));
  // These are memoised, so that moving a slider redraws only the marks.
  const [drawn, table] = useMemo(
    () => [
      lines.map(({ chances }, which) => (
        <g key={which} class={`series-${which}`}>
          {pointsOf(chances).map(({ x, y }, at, points) => (
            <g key={at}>
              <line x1={x} y1={y} x2={points[at + 1]?.x ?? x} y2={points[at + 1]?.y ?? y} />
              <circle cx={x} cy={y} r={3} />
            </g>
          ))}
        </g>
      )),
      <DataTable
        key="table"
        caption={`The chance of winning, by ${across.toLowerCase()}`}
        head={[across, ...lines.map(({ name }) => name)]}
        rows={ticks.map((tick, at) => [
          tick,
          ...lines.map(({ chances }) => chances[at] && said(chances[at])),
        ])}
      />,
    ],
    [chart, showsFigures],
  );
  return (
    <div class="chart curves">
      <GridLines axis={axisFor(1, showsFigures)} />
      <svg aria-hidden="true">
        {drawn}
        {lines.map(({ chances }, which) => {
          const point = pointsOf(chances)[marked];
          return (
            <g key={`mark ${which}`} class={`series-${which}`}>
              {point && <circle cx={point.x} cy={point.y} r={7} />}
            </g>
          );
        })}
      </svg>
      <p class="ticks" aria-hidden="true">
        {ticks.map((tick) => (
          <span key={tick} data-tick={tick} />
        ))}
      </p>
      {table}
    </div>
  );
}
