import { useOddsStyle } from "../../components/chance";
import { MarginChart } from "../../components/margin-chart";
import { useAnswer } from "../../components/services";
import type { Mean } from "../../engine/api";
import { mechanicOf } from "../../engine/catalog";
import type { OddsModel } from "../../model/models";
import { inputOf } from "../../model/setup";
import { Card } from "../../ui/card";
import { Segmented } from "../../ui/controls";

const READINGS = [
  ["exactly", "Exactly"],
  ["at-least", "At least"],
  ["at-most", "At most"],
] as const;

const meanText = (mean: Mean) => <b title={mean?.exact}>{mean?.text ?? "none"}</b>;

export function MarginsCard({ model, settings }: OddsModel) {
  const contest = inputOf(model.summary.value);
  const { showsFigures } = useOddsStyle();
  const answer = useAnswer("margins", { contest });
  const { reading } = settings.value;
  const { marginName } = mechanicOf(contest.game.key);
  return (
    <Card title="By how much?" answer={answer}>
      <Segmented
        label="Chance of"
        value={reading}
        choices={READINGS}
        onChange={(next) => (settings.value = { ...settings.value, reading: next })}
      />
      {answer.value && (
        <MarginChart series={[{ name: "Chance", bars: answer.value.bars }]} reading={reading} />
      )}
      {answer.value && showsFigures && (
        <p class="hint">
          Mean {marginName} of a win: {meanText(answer.value.meanWin)}. Of a loss:{" "}
          {meanText(answer.value.meanLose)}.
        </p>
      )}
    </Card>
  );
}
