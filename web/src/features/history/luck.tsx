// For the player who swears that the dice are rigged.

import { useMemo, useState } from "preact/hooks";
import { useOddsStyle } from "../../chances/odds-style";
import type { Luck } from "../../python/api";
import { useServices } from "../../services/use-services";
import { Card } from "../../ui/card";
import { labelled, Segmented } from "../../ui/controls";
import { DataTable } from "../../ui/data-table";
import { useWork } from "../../ui/use-work";
import { counted } from "../../ui/words";
import "../../chances/charts/charts.css";
import "./luck.css";

const A_NIGHT_MS = 12 * 60 * 60_000;
const SPANS = labelled({ all: "All time", tonight: "Last 12 hours" });
const ORIGINS = labelled({ app: "The app's dice", hand: "Real dice" });

export function LuckPanel() {
  const { engine, storage } = useServices();
  const { showsFigures, worded } = useOddsStyle();
  const rolls = storage.rolls.newestFirst.value;
  const [span, setSpan] = useState("all");
  const [origin, setOrigin] = useState(() =>
    rolls.some((roll) => !roll.shared && !roll.byHand) ? "app" : "hand",
  );
  const [tonight, byHand] = [span === "tonight", origin === "hand"];
  // The list is memoised, so that it is not filtered again at every step of the progress bar.
  const entries = useMemo(() => {
    const since = tonight ? Date.now() - A_NIGHT_MS : Number.NEGATIVE_INFINITY;
    return rolls.filter((entry) => entry.time >= since && !entry.shared);
  }, [rolls, tonight]);
  const answer = useWork(`${byHand} ${entries.length} ${entries[0]?.id}`, (watching) =>
    engine.ask("luck", { links: entries.map(({ link }) => link), by_hand: byHand }, watching),
  );
  const luck = answer.value;
  return (
    <Card title="Are the dice rigged?" answer={answer}>
      <Segmented label="Rolls from" value={span} choices={SPANS} onChange={setSpan} />
      <Segmented label="Thrown with" value={origin} choices={ORIGINS} onChange={setOrigin} />
      {luck?.dice.length === 0 && (
        <p class="empty">No such rolls yet. Those kept from others' links do not count.</p>
      )}
      {luck && luck.wins.contests > 0 && (
        <p>
          The actor won <b>{luck.wins.count.toLocaleString("en")}</b> of{" "}
          {counted(luck.wins.contests, "contest")}
          {showsFigures && `, where the odds expected ${luck.wins.expected}`}.{" "}
          {worded(luck.wins.reading)}
        </p>
      )}
      {luck?.dice.map((die) => (
        <Faces key={die.sides} {...die} />
      ))}
    </Card>
  );
}

function Faces({ sides, counts, expected, reading }: Luck["dice"][number]) {
  const { showsFigures, worded } = useOddsStyle();
  const every = sides > 20 ? 10 : 1;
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
            <b class="tick" data-tick={(at + 1) % every ? "" : at + 1} />
            {sides <= 12 && <small>×{count.toLocaleString("en")}</small>}
          </span>
        ))}
      </div>
      <p class="hint">
        The dashed line is what fair dice average
        {showsFigures && `: ${expected.toLocaleString("en", { maximumFractionDigits: 1 })} of each`}
        . {worded(reading)}
      </p>
      <DataTable
        caption={`How often each face of the d${sides} showed`}
        head={["Face", "Times"]}
        rows={counts.map((count, at) => [`${at + 1}`, `${count}`])}
      />
    </>
  );
}
