import { useMemo } from "preact/hooks";
import { ChartCard } from "../../chances/charts/chart-card";
import { LineChart, type LineChartData, linePicture } from "../../chances/charts/line-chart";
import { useOddsStyle } from "../../chances/odds-style";
import type { Edges } from "../../python/api";
import { useAnswer } from "../../services/use-services";
import type { Props } from "./compare-model";

const TITLE = "A small edge, in a long fight";
const METHOD = "One die or point ahead in attack and defense, with a coin for who strikes first.";

export function LongFight({ compare }: Props) {
  const answer = useAnswer("edges", compare.question);
  const { showsFigures, said } = useOddsStyle();
  const edges = answer.value;
  const chart = useMemo(() => edges && chartOf(edges), [edges]);
  const [ours, theirs] = edges?.wins.map((line) => line.map(({ exact }) => exact).join()) ?? [];
  // Two lines that lie exactly on each other show nothing.
  if (edges && ours === theirs) return null;
  const draw = edges && (() => pictureOf(edges, showsFigures));
  return (
    <ChartCard title={TITLE} kind="long-fight" answer={answer} of="the long fight" draw={draw}>
      {chart && (
        <>
          <LineChart chart={chart} />
          <p class="hint across">{chart.across}</p>
          {chart.lines.map(({ name, chances }, at) => (
            <p key={at}>
              <b class={`key series-${at}`}>{name}</b>: {chances[0] && said(chances[0])} if one hit
              ends it, and {chances.slice(-1).map((last) => last && said(last))} if it takes{" "}
              {chart.ticks.at(-1)}.
            </p>
          ))}
        </>
      )}
      <p class="hint">
        {METHOD} <a href="#fight">Try any fight</a>.
      </p>
    </ChartCard>
  );
}

function chartOf({ hits, wins, names, edges }: Edges): LineChartData {
  const lines = wins.map((chances, at) => ({ name: `${names[at]}, ${edges[at]}`, chances }));
  return { across: "Hits to win", ticks: hits.map(String), lines };
}

function pictureOf(edges: Edges, showsFigures: boolean) {
  const notes = [METHOD, ...edges.rules];
  const heading = { name: `${edges.fileStem}-long-fight`, title: TITLE, notes };
  return linePicture(heading, chartOf(edges), showsFigures);
}
