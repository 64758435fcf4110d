// The Compare view: two contests side by side, in any two mechanics.

import { useState } from "preact/hooks";
import { PlayingByGut, useOddsStyle } from "../../components/chance";
import { UndoBar } from "../../components/contest/undo-bar";
import { Felt } from "../../components/dice/felt";
import { Announcer } from "../../components/dice/verdict";
import { MarginChart } from "../../components/margin-chart";
import { useAddress, useAnswer } from "../../components/services";
import { ShareButton, ShareLine } from "../../components/sharing/share";
import type { Models } from "../../model/models";
import { likenessOf } from "../../model/setup";
import type { Shown } from "../../model/shown";
import { Card } from "../../ui/card";
import { Button } from "../../ui/controls";
import { Column, type Columns, columnNames, contestsIn } from "./column";
import { Curves } from "./curves";
import { Profiles } from "./profiles";
import { Translator } from "./translator";

export function CompareView({ columns, roller, router }: Models) {
  const { showsOdds, said } = useOddsStyle();
  const [lastRolled, setRolled] = useState<Shown[]>([]);
  const models = [columns.left, columns.right];
  const isPresent = models.every(
    ({ setup }, at) => lastRolled[at]?.madeWith === likenessOf(setup.value),
  );
  const rolled = isPresent ? lastRolled : [];
  const link = useAnswer("compare_link", contestsIn(columns));
  const chances = models.map(({ summary }) => said(summary.value.odds.win)).join(" beside ");
  const evidence = showsOdds ? `. The actor's chance: ${chances}.` : "";
  const shared =
    link.pending || !link.value ? undefined : { ...link.value, line: link.value.line + evidence };
  useAddress(router, shared?.link);

  const rollBoth = () =>
    Promise.all(models.map(({ setup }) => roller.trial(setup.value))).then(setRolled);

  return (
    <div class="page stack">
      <div class="heading">
        <h2>Compare</h2>
        <ShareButton title="Share this comparison" sheet={<ShareLine shared={shared} />}>
          Share
        </ShareButton>
      </div>
      <div class="cards">
        {models.map((model, at) => (
          <Column key={at} model={model} at={at} />
        ))}
      </div>
      <Button kind="primary" icon="play" onClick={() => rollBoth().catch(roller.explain)}>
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
      <UndoBar models={models} />
      <Announcer rolls={rolled.map(({ roll }) => roll)} serial={rolled[0]?.serial} />
      {showsOdds ? (
        <div class="cards">
          <Overlay {...columns} />
          <Curves {...columns} />
          <Translator {...columns} />
          <Profiles {...columns} />
        </div>
      ) : (
        <PlayingByGut />
      )}
    </div>
  );
}

function Overlay(columns: Columns) {
  const answer = useAnswer("overlay", contestsIn(columns));
  const names = columnNames(columns);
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
