import { ChartCard } from "../../chances/charts/chart-card";
import { MarginChart, marginPicture } from "../../chances/charts/margin-chart";
import { useOddsStyle } from "../../chances/odds-style";
import { useAnswer } from "../../services/use-services";
import { inputsOf, type WithContests } from "./compare-model";

export function Overlay({ contests }: Pick<WithContests, "contests">) {
  const answer = useAnswer("overlay", inputsOf(contests));
  const { showsFigures } = useOddsStyle();
  const margins = answer.value;
  const draw = margins && (() => marginPicture(margins, "exactly", showsFigures));
  return (
    <ChartCard title="By how much?" answer={answer} of="the margins" draw={draw}>
      {margins && <MarginChart series={margins.series} reading="exactly" />}
    </ChartCard>
  );
}
