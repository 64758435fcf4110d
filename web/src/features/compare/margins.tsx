import { MarginChart, marginPlot } from "../../chances/charts/margin-chart";
import { PictureButton } from "../../chances/charts/picture-button";
import { plotPicture } from "../../chances/charts/pictures";
import { useOddsStyle } from "../../chances/odds-style";
import { useAnswer } from "../../services/use-services";
import { Card } from "../../ui/card";
import { inputsOf, type WithContests } from "./questions";

const TITLE = "By how much?";

export function Overlay({ contests }: Pick<WithContests, "contests">) {
  const answer = useAnswer("overlay", inputsOf(contests));
  const { showsFigures } = useOddsStyle();
  const { value, asked, pending } = answer;
  const series = Object.values(asked ?? {}).map(({ actor, opponent }, at) => ({
    name: `${value?.names[at]}, ${actor} v ${opponent}`,
    bars: value?.bars[at] ?? [],
  }));
  const heading = value && { name: `${value.fileStem}-margins`, title: TITLE, notes: value.rules };
  const draw =
    heading && (() => plotPicture(heading, marginPlot(series, "exactly", showsFigures), "bars"));
  return (
    <Card
      title={TITLE}
      kind="overlay"
      answer={answer}
      action={<PictureButton of="the margins" draw={!pending && draw} />}
    >
      {value && <MarginChart series={series} reading="exactly" />}
    </Card>
  );
}
