// The Compare view: two contests side by side, in any two mechanics.

import { useState } from "preact/hooks";
import { inputOf } from "../../contest/model";
import { Announcer, Felt } from "../../dice/felt";
import { ask } from "../../engine/ask";
import { useAnswer } from "../../engine/use-answer";
import { ShareButton } from "../../sharing/share";
import { columns } from "../../state/contests";
import { explainNoRoll, labelsOf, numbered, type Shown } from "../../state/rolling";
import { useAddress } from "../../state/route";
import { Card } from "../../ui/card";
import { PlayingByGut, said, showsOdds } from "../../ui/chance";
import { Button } from "../../ui/controls";
import { MarginChart } from "../odds/margin-chart";
import { Column, type Columns, columnNames, MODELS } from "./column";
import { Curves } from "./curves";
import { Profiles } from "./profiles";
import { Translator } from "./translator";

export function CompareView() {
  const [rolled, setRolled] = useState<Shown[]>([]);
  const both = {
    left: inputOf(columns.left.summary.value),
    right: inputOf(columns.right.summary.value),
  };
  const link = useAnswer("compare_link", both);
  const chances = MODELS.map(({ summary }) => said(summary.value.odds.win)).join(" beside ");
  const evidence = showsOdds() ? `. The actor's chance: ${chances}.` : "";
  const shared =
    link.pending || !link.value ? undefined : { ...link.value, line: link.value.line + evidence };
  useAddress(shared?.link);

  // These are trials and not play, so they stay out of the history.
  async function rollBoth() {
    const rolls = MODELS.map(({ setup }) =>
      ask("roll", { contest: inputOf(setup.value), labels: labelsOf(setup.value, ""), faces: {} }),
    );
    setRolled((await Promise.all(rolls)).map(numbered));
  }

  return (
    <div class="page stack">
      <div class="heading">
        <h2>Compare</h2>
        <ShareButton title="Share this comparison" shared={shared}>
          Share
        </ShareButton>
      </div>
      <div class="cards">
        {MODELS.map((model, at) => (
          <Column key={at} model={model} at={at} />
        ))}
      </div>
      <Button kind="primary" icon="play" onClick={() => rollBoth().catch(explainNoRoll)}>
        Roll both
      </Button>
      {rolled.length > 0 && (
        <div class="cards">
          {rolled.map((shown, at) => (
            <div key={at} class="stack tight">
              <p class="hint">{shown.roll.record.title}</p>
              <Felt {...shown} small />
            </div>
          ))}
        </div>
      )}
      <Announcer rolls={rolled.map(({ roll }) => roll)} serial={rolled[0]?.serial} />
      {showsOdds() ? (
        <div class="cards">
          <Overlay {...both} />
          <Curves {...both} />
          <Translator />
          <Profiles {...both} />
        </div>
      ) : (
        <PlayingByGut />
      )}
    </div>
  );
}

function Overlay(both: Columns) {
  const answer = useAnswer("overlay", both);
  const names = columnNames();
  return (
    <Card title="Margins, overlaid" answer={answer}>
      {answer.value && (
        <MarginChart
          series={answer.value.map((bars, at) => ({ name: names[at] ?? "", bars }))}
          reading="exactly"
        />
      )}
    </Card>
  );
}
