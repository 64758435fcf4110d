// The grid of every match-up, with ways to take it away.

import { useState } from "preact/hooks";
import { ChartCard } from "../../../chances/charts/chart-card";
import { useOddsStyle } from "../../../chances/odds-style";
import { typedSide } from "../../../contest/state/side";
import { saveFile } from "../../../platform/save-file";
import type { Exports, Role } from "../../../python/api";
import { mechanicOf } from "../../../python/catalog";
import { useAnswer, useAsk } from "../../../services/use-services";
import { CopyBox } from "../../../sharing/copy";
import { Button, boundPart, labelled, Problem, Segmented, Toggle } from "../../../ui/controls";
import { Sheet } from "../../../ui/sheet";
import { useTask } from "../../../ui/use-work";
import { capitalised } from "../../../ui/words";
import { GUT_KEY, HeatMap, heatPicture, isChance } from "./heat-map";
import type { OddsModel } from "./odds-model";

export function MatchUps({ model, settings }: OddsModel) {
  const ask = useAsk();
  const summary = model.rested.value;
  const { showsFigures } = useOddsStyle();
  const { measure, large_table: large } = settings.value;
  const [markdown, setMarkdown] = useState("");
  const task = useTask();
  const { game, scale } = summary;
  const measures = labelled({
    win: "Win",
    tie: "Tie",
    "win-margin": capitalised(mechanicOf(game.key).marginName),
    margin: "Signed lead",
  });
  // Only the modifiers matter to the grid, so dragging a slider does not work it out again.
  const lowest = (role: Role) => typedSide(scale, scale.low, summary[role].modifier);
  const contest = { game, actor: lowest("actor"), opponent: lowest("opponent") };
  const answer = useAnswer("match_ups", { contest, measure, large });
  const [table, shown] = [answer.value, answer.asked?.measure ?? measure];
  const exported = (use: (texts: Exports) => void) => () =>
    task.run((watching) => ask("match_ups_text", { contest, measure, large }, watching).then(use));
  const unit = isChance(shown) && showsFigures ? ", in %" : "";
  const draw = table && (() => heatPicture(table, shown, showsFigures));
  const work = task.busy
    ? { ...answer, pending: true, progress: task.progress, stop: task.stop }
    : answer;
  const exportMarkdown = exported(({ fileStem, markdown }) => {
    if (showsFigures) setMarkdown(markdown);
    else saveFile(`${fileStem}.md`, markdown);
  });
  const exportCsv = exported(({ fileStem, csv }) => saveFile(`${fileStem}.csv`, csv));

  return (
    <ChartCard title="Every match-up" kind="match-ups" answer={work} of="the table" draw={draw}>
      <Segmented label="Table shows" choices={measures} {...boundPart(settings, "measure")} />
      {table && (
        <>
          <p class="hint">
            {table.caption}
            {unit}: actor down the side, opponent along the top. Tap a cell to set both sides.
          </p>
          <HeatMap model={model} table={table} measure={shown} stale={answer.pending} />
        </>
      )}
      {!showsFigures && <p class="hint">{GUT_KEY}</p>}
      <div class="row wrap">
        <Toggle checked={large} onChange={boundPart(settings, "large_table").onChange}>
          {scale.isPool ? "Pools up to 30d" : "Every force, in a larger table"}
        </Toggle>
        <div class="row">
          <Button disabled={task.busy} onClick={exportMarkdown}>
            Markdown
          </Button>
          <Button disabled={task.busy} onClick={exportCsv}>
            CSV
          </Button>
        </div>
      </div>
      <Problem text={task.error?.message} />
      {markdown && (
        <Sheet title="The table as Markdown" onClose={() => setMarkdown("")}>
          <CopyBox label="Markdown" action="Copy Markdown" text={markdown} rows={10} />
        </Sheet>
      )}
    </ChartCard>
  );
}
