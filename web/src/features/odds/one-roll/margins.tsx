import { ChartCard } from "../../../chances/charts/chart-card";
import { MarginChart, marginPicture } from "../../../chances/charts/margin-chart";
import { useOddsStyle } from "../../../chances/odds-style";
import { inputOf } from "../../../contest/state/setup";
import { useAnswer } from "../../../services/use-services";
import { boundPart, labelled, Segmented } from "../../../ui/controls";
import { withMinus } from "../../../ui/words";
import type { OddsModel } from "./odds-model";

const READINGS = labelled({ exactly: "Exactly", "at-least": "At least", "at-most": "At most" });

export function MarginsCard({ model, settings }: OddsModel) {
  const { showsFigures, worded } = useOddsStyle();
  const answer = useAnswer("margins", { contest: inputOf(model.rested.value) });
  const { reading } = settings.value;
  const margins = answer.value;
  const draw = margins && (() => marginPicture(margins, reading, showsFigures));
  return (
    <ChartCard title="By how much?" answer={answer} of="the margins" draw={draw}>
      <Segmented label="Chance of" choices={READINGS} {...boundPart(settings, "reading")} />
      {margins && (
        <>
          <MarginChart series={margins.series} reading={reading} />
          <p class="hint">{withMinus(worded(margins.means))}</p>
        </>
      )}
    </ChartCard>
  );
}
