import { ChartCard } from "../../chances/charts/chart-card";
import { MarginChart, marginPlot } from "../../chances/charts/margin-chart";
import { plotPicture } from "../../chances/charts/pictures";
import { useOddsStyle } from "../../chances/odds-style";
import { useAnswer } from "../../services/use-services";
import { inputsOf, type WithContests } from "./compare-model";

const TITLE = "By how much?";

export function Overlay({ contests }: Pick<WithContests, "contests">) {
  const answer = useAnswer("overlay", inputsOf(contests));
  const { showsFigures } = useOddsStyle();
  const { value, asked } = answer;
  const series = Object.values(asked ?? {}).map(({ actor, opponent }, at) => ({
    name: `${value?.names[at]}, ${actor} v ${opponent}`,
    bars: value?.bars[at] ?? [],
  }));
  const heading = value && { name: `${value.fileStem}-margins`, title: TITLE, notes: value.rules };
  const draw =
    heading && (() => plotPicture(heading, marginPlot(series, "exactly", showsFigures), "bars"));
  return (
    <ChartCard title={TITLE} kind="overlay" answer={answer} of="the margins" draw={draw}>
      {value && <MarginChart series={series} reading="exactly" />}
    </ChartCard>
  );
}
