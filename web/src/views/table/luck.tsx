// For the player who swears that the dice are rigged.

import { useState } from "preact/hooks";
import { ask, inBatches, type Watching } from "../../engine/ask";
import type { Luck } from "../../engine/shapes";
import { useWork } from "../../engine/use-answer";
import { type HistoryEntry, newestFirst } from "../../storage/history";
import { Card } from "../../ui/card";
import { showsFigures } from "../../ui/chance";
import { Segmented } from "../../ui/controls";
import { DataTable } from "../../ui/data-table";
import { counted } from "../../ui/words";

const A_NIGHT_MS = 12 * 60 * 60_000;
const SPANS = [
  [false, "All time"],
  [true, "Last 12 hours"],
] as const;
const ORIGINS = [
  [false, "The app's dice"],
  [true, "Real dice"],
] as const;

async function countLuck(
  entries: HistoryEntry[],
  byHand: boolean,
  watching: Watching,
): Promise<Luck | null> {
  let luck: Luck | null = null;
  const work = async (batch: HistoryEntry[]) => {
    luck = await ask(
      "luck",
      { links: batch.map(({ link }) => link), by_hand: byHand, so_far: luck?.tally ?? null },
      watching,
    );
  };
  await inBatches(entries, work, watching);
  return luck;
}

export function LuckPanel() {
  const [tonight, setTonight] = useState(false);
  const [byHand, setByHand] = useState(false);
  const since = tonight ? Date.now() - A_NIGHT_MS : Number.NEGATIVE_INFINITY;
  const entries = newestFirst.value.filter((entry) => entry.time >= since && !entry.shared);
  const answer = useWork(`${byHand} ${entries.length} ${entries[0]?.id}`, (watching) =>
    countLuck(entries, byHand, watching),
  );
  const luck = answer.value;
  return (
    <Card title="Are the dice rigged?" answer={answer}>
      <Segmented label="Rolls from" value={tonight} choices={SPANS} onChange={setTonight} />
      <Segmented label="Thrown with" value={byHand} choices={ORIGINS} onChange={setByHand} />
      {(luck === null || luck?.dice.length === 0) && <p class="empty">No such rolls yet.</p>}
      {luck && luck.wins.contests > 0 && (
        <p>
          The actor won <b>{luck.wins.count.toLocaleString("en")}</b> of{" "}
          {counted(luck.wins.contests, "contest")}
          {showsFigures() && `, where the odds expected ${luck.wins.expected}`}. {luck.wins.reading}
        </p>
      )}
      {luck?.dice.map((die) => (
        <Faces key={die.sides} {...die} />
      ))}
    </Card>
  );
}

function Faces({ sides, counts, expected, reading }: Luck["dice"][number]) {
  const tallest = Math.max(...counts);
  return (
    <>
      <h4>Faces of the d{sides}</h4>
      <div class="faces" aria-hidden="true" style={{ "--expected": expected / tallest }}>
        {counts.map((count, at) => (
          <span key={at}>
            <span class="plot">
              <span class="bar" style={{ height: `${(100 * count) / tallest}%` }} />
            </span>
            <b>{at + 1}</b>
            {sides <= 12 && <small>×{count}</small>}
          </span>
        ))}
      </div>
      <p class="hint">
        The dashed line is what fair dice average: {expected.toFixed(1)} of each. {reading}
      </p>
      <DataTable
        caption={`How often each face of the d${sides} showed`}
        head={["Face", "Times"]}
        rows={counts.map((count, at) => [`${at + 1}`, `${count}`])}
      />
    </>
  );
}
