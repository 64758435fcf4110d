// The whole match-up table, with ways to take it away.

import { useState } from "preact/hooks";
import { useOddsStyle } from "../../components/chance";
import { useAsk } from "../../components/services";
import { CopyBox } from "../../components/sharing/copy";
import type { Role } from "../../engine/api";
import { mechanicOf } from "../../engine/catalog";
import type { OddsModel } from "../../model/models";
import { typedSide } from "../../model/sides";
import { saveFile } from "../../platform/save-file";
import { Card } from "../../ui/card";
import { Button, Problem, Segmented, Toggle } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";
import { useTask, useWork, type Watching } from "../../ui/use-work";
import { HeatMap } from "./heat-map";

const MEASURES = [
  ["win", "Win"],
  ["tie", "Tie"],
  ["margin", "Mean margin"],
] as const;
const CAPTIONS = {
  win: "The actor's chance of winning",
  tie: "The chance of a tie",
  margin: "The actor's mean lead, counting losses as negative",
};

export function MatchUps({ model, settings }: OddsModel) {
  const ask = useAsk();
  const summary = model.summary.value;
  const { showsFigures } = useOddsStyle();
  const { measure, large_table: large } = settings.value;
  const [markdown, setMarkdown] = useState("");
  const task = useTask();
  const { game, scale } = summary;
  // Only the modifiers matter to the table, so dragging a slider does not work it out again.
  const lowest = (role: Role) => typedSide(scale, scale.low, summary[role].modifier);
  const args = {
    contest: { game, actor: lowest("actor"), opponent: lowest("opponent") },
    measure,
    large,
  };
  const answer = useWork(JSON.stringify(args), async (watching) => ({
    rows: await ask("table", args, watching),
    measure,
  }));
  const text = (form: "csv" | "markdown", watching: Watching) =>
    ask("table_text", { ...args, form }, watching);
  const caption = `${summary.title}. ${CAPTIONS[measure]}`;

  return (
    <Card
      title="Every match-up"
      kind="match-ups"
      answer={task.busy ? { ...answer, pending: true, progress: task.progress } : answer}
    >
      <div class="print-only">
        <h2>Appendix: the odds of {mechanicOf(game.key).title}</h2>
        <p>{CAPTIONS[measure]}. Find the actor on the left and the opponent along the top.</p>
        <p>
          {mechanicOf(game.key)
            .options.map(
              ({ name, choices }) =>
                choices.find(({ value }) => value === game.options[name])?.label,
            )
            .join(" · ")}
        </p>
      </div>
      <Segmented
        label="Table shows"
        value={measure}
        choices={MEASURES}
        onChange={(next) => (settings.value = { ...settings.value, measure: next })}
      />
      <p class="hint">
        {CAPTIONS[measure]}
        {measure !== "margin" && showsFigures && " (%)"}: actor down the side, opponent along the
        top. Tap a cell to load it.
      </p>
      {answer.value && (
        <HeatMap
          {...answer.value}
          model={model}
          caption={caption}
          stale={answer.pending}
          actor={summary.actor.text}
          opponent={summary.opponent.text}
        />
      )}
      {!showsFigures && <p class="hint">▲ much more, △ more, · level, ▽ less, ▼ much less.</p>}
      <Toggle
        checked={large}
        onChange={(next) => (settings.value = { ...settings.value, large_table: next })}
      >
        {scale.isPool ? "Pools up to 30d" : "Every force, in a larger table"}
      </Toggle>
      {showsFigures && (
        <div class="row even wrap">
          <Button
            onClick={() =>
              task.run(async (watching) => setMarkdown(await text("markdown", watching)))
            }
          >
            Markdown
          </Button>
          <Button
            onClick={() =>
              task.run(async (watching) =>
                saveFile(`${game.key}-odds.csv`, await text("csv", watching)),
              )
            }
          >
            CSV
          </Button>
          <Button disabled={answer.pending} onClick={() => print()}>
            Print
          </Button>
        </div>
      )}
      <Problem text={task.error?.message} />
      {markdown && (
        <Sheet title="The table as Markdown" onClose={() => setMarkdown("")}>
          <CopyBox
            label="Markdown"
            action="Copy Markdown"
            text={`${caption}.\n\n${markdown}`}
            rows={10}
          />
        </Sheet>
      )}
    </Card>
  );
}
