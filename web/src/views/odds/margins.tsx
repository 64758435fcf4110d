import { mechanicOf } from "../../engine/catalog";
import type { ContestInput, Mean } from "../../engine/shapes";
import { useAnswer } from "../../engine/use-answer";
import { oddsSettings, setOddsSettings } from "../../state/contests";
import { Card } from "../../ui/card";
import { showsFigures } from "../../ui/chance";
import { Segmented } from "../../ui/controls";
import { MarginChart } from "./margin-chart";

const READINGS = [
  ["exactly", "Exactly"],
  ["at-least", "At least"],
  ["at-most", "At most"],
] as const;

const meanText = (mean: Mean) => <b title={mean?.exact}>{mean?.text ?? "none"}</b>;

export function MarginsCard({ contest }: { contest: ContestInput }) {
  const answer = useAnswer("margins", { contest });
  const { reading } = oddsSettings.value;
  const { marginName } = mechanicOf(contest.game.key);
  return (
    <Card title="By how much?" answer={answer}>
      <Segmented
        label="Chance of"
        value={reading}
        choices={READINGS}
        onChange={(next) => setOddsSettings({ reading: next })}
      />
      {answer.value && (
        <MarginChart series={[{ name: "Chance", bars: answer.value.bars }]} reading={reading} />
      )}
      {answer.value && showsFigures() && (
        <p class="hint">
          Mean {marginName} of a win: {meanText(answer.value.meanWin)}. Of a loss:{" "}
          {meanText(answer.value.meanLose)}.
        </p>
      )}
    </Card>
  );
}
