// Margins from heavy loss to heavy win, for one contest or for two laid over each other.

import { useState } from "preact/hooks";
import type { Bar, MarginChart as ChartData, ChartReading, Series } from "../../python/api";
import { moveFocus } from "../../ui/arrow-keys";
import { Button } from "../../ui/controls";
import { DataTable } from "../../ui/data-table";
import type { IconName } from "../../ui/icon";
import { Fraction } from "../fraction";
import { useOddsStyle } from "../odds-style";
import { axisFor, GridLines } from "./axis";
import { plotPicture } from "./pictures";

const TICK_CHARACTERS = 36;
const OUTCOMES = { lose: "Loses by", tie: "Tie", win: "Wins by" };
const READ_AS = { exactly: "", "at-least": ", or better", "at-most": ", or worse" };

function axisOf(series: Series[], reading: ChartReading, showsFigures: boolean) {
  const shares = series.flatMap(({ bars }) => bars.map((bar) => bar[reading].share));
  return axisFor(Math.max(...shares), showsFigures);
}

export function marginPicture(chart: ChartData, reading: ChartReading, showsFigures: boolean) {
  const { series, rules, fileStem } = chart;
  return plotPicture({
    name: `${fileStem}-margins`,
    title: `The chance of each result${READ_AS[reading]}`,
    notes: rules,
    kind: "bars",
    axis: axisOf(series, reading, showsFigures),
    ticks: series[0]?.bars.map(({ tick }) => tick || "Tie") ?? [],
    across: "← Loses by          Wins by →",
    series: series.map(({ name, bars }) => ({
      name,
      shares: bars.map((bar) => bar[reading].share),
    })),
  });
}

export function MarginChart({ series, reading }: { series: Series[]; reading: ChartReading }) {
  const { showsFigures, said } = useOddsStyle();
  const [chosenLabel, choose] = useState<string>();
  const axis = series[0]?.bars ?? [];
  const chancesAt = (at: number) => series.flatMap(({ bars }) => bars[at]?.[reading] ?? []);
  const scale = axisOf(series, reading, showsFigures);
  const shares = axis.map((bar) => bar.exactly.share);
  const found = axis.findIndex(({ label }) => label === chosenLabel);
  const chosen = found < 0 ? shares.indexOf(Math.max(...shares)) : found;
  const tie = axis.findIndex(({ outcome }) => outcome === "tie");
  const widestTick = Math.max(2, ...axis.map(({ tick }) => tick.length));
  const tickEvery = Math.ceil((axis.length * widestTick) / TICK_CHARACTERS);
  const overlaid = series.length > 1;
  const barsOf = (outcome: string) => axis.filter((bar) => bar.outcome === outcome).length;
  const outcomes = Object.entries(OUTCOMES).filter(([outcome]) => barsOf(outcome) > 0);
  function arrow(icon: IconName, label: string, to?: Bar) {
    return <Button icon={icon} label={label} disabled={!to} onClick={() => choose(to?.label)} />;
  }

  return (
    <>
      <div class="chart">
        <GridLines axis={scale} />
        <div class={`bars ${overlaid ? "overlaid" : ""}`} data-roving>
          {axis.map((bar, at) => (
            <button
              key={bar.label}
              type="button"
              class={bar.outcome}
              aria-label={`${bar.label}: ${chancesAt(at).map(said).join(" and ")}`}
              aria-pressed={at === chosen}
              tabIndex={at === chosen ? 0 : -1}
              onClick={() => choose(bar.label)}
              onKeyDown={(event) => moveFocus(event, 1)?.click()}
            >
              <span class="plot">
                {chancesAt(at).map(({ share }, index) => (
                  <span
                    key={index}
                    class={`bar series-${index}`}
                    style={{ height: `${(100 * share) / scale.top}%` }}
                  />
                ))}
              </span>
              <span class="tick" data-tick={(at - tie) % tickEvery === 0 ? bar.tick : ""} />
            </button>
          ))}
        </div>
        <p class="outcomes" aria-hidden="true">
          {outcomes.map(([outcome, name]) => (
            <span key={outcome} class={outcome} style={{ flexGrow: barsOf(outcome) }}>
              {name}
            </span>
          ))}
        </p>
      </div>
      <div class="row across readout">
        {arrow("left", "Worse result", axis[chosen - 1])}
        <div class="grow" role="status">
          <b>
            {axis[chosen]?.label}
            {READ_AS[reading]}
          </b>
          {chancesAt(chosen).map((chance, index) => (
            <div key={index}>
              {overlaid && <span class={`key series-${index}`}>{series[index]?.name}: </span>}
              {said(chance)} {showsFigures && <Fraction exact={chance.exact} />}
            </div>
          ))}
        </div>
        {arrow("right", "Better result", axis[chosen + 1])}
      </div>
      <DataTable
        caption="The chance of each result"
        head={["Result", ...series.map(({ name }) => name)]}
        rows={axis.map(({ label }, at) => [label + READ_AS[reading], ...chancesAt(at).map(said)])}
      />
    </>
  );
}
