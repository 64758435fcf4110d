import { ChartCard } from "../../../chances/charts/chart-card";
import { MarginChart, marginPlot, READ_AS } from "../../../chances/charts/margin-chart";
import { plotPicture } from "../../../chances/charts/pictures";
import { useOddsStyle } from "../../../chances/odds-style";
import { inputOf } from "../../../contest/state/setup";
import type { Mean } from "../../../python/api";
import { mechanicOf } from "../../../python/catalog";
import { useAnswer } from "../../../services/use-services";
import { boundPart, labelled, Segmented } from "../../../ui/controls";
import type { OddsModel } from "./odds-model";

const READINGS = labelled({ exactly: "Exactly", "at-least": "At least", "at-most": "At most" });

const meanText = (mean: Mean) => <b title={mean?.exact}>{mean?.text ?? "none"}</b>;

export function MarginsCard({ model, settings }: OddsModel) {
  const { showsFigures } = useOddsStyle();
  const answer = useAnswer("margins", { contest: inputOf(model.rested.value) });
  const { reading } = settings.value;
  const [margins, contest] = [answer.value, answer.asked?.contest];
  const name = `${contest?.actor} v ${contest?.opponent}`;
  const series = [{ name, bars: margins?.bars ?? [] }];
  const heading = margins && {
    name: `${margins.fileStem}-${name.replaceAll(" ", "-")}-margins`,
    title: `The chance of each result${READ_AS[reading]}`,
    notes: [margins.rules],
  };
  const draw =
    heading && (() => plotPicture(heading, marginPlot(series, reading, showsFigures), "bars"));
  return (
    <ChartCard title="By how much?" answer={answer} of="the margins" draw={draw}>
      <Segmented label="Chance of" choices={READINGS} {...boundPart(settings, "reading")} />
      {margins && contest && (
        <>
          <MarginChart series={series} reading={reading} />
          <p class="hint">
            At {name},{" "}
            {showsFigures ? (
              <>
                the average {mechanicOf(contest.game.key).marginName} of a win is{" "}
                {meanText(margins.meanWin)}, and of a loss {meanText(margins.meanLose)}
              </>
            ) : (
              margins.meansInWords
            )}
            .
          </p>
        </>
      )}
    </ChartCard>
  );
}
