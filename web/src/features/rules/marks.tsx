// What each mark on the felt means, drawn as the felt draws it.

import { columnWidths, ThrownDice } from "../../dice/tray";
import type { Group } from "../../python/api";

type Mark = {
  name: string;
  means: string;
  fate: Group["fate"];
  faces: number[];
  value?: number;
  extra?: boolean;
  isLucky?: boolean;
};

const MARKS: Record<"pairs" | "totals", Mark[]> = {
  pairs: [
    {
      name: "Struck through",
      means: "It cancelled against the die opposite.",
      fate: "cancelled",
      faces: [5],
    },
    { name: "Ringed", means: "This pair decided the contest.", fate: "decided", faces: [4] },
    {
      name: "Dimmed",
      means: "The contest was settled before it mattered.",
      fate: "unused",
      faces: [1],
    },
    {
      name: "A gold number",
      means: "What it counts as, with extra sixes or a modifier.",
      fate: "counted",
      faces: [6, 6],
      value: 7,
    },
    {
      name: "A spark",
      means: "A bonus die, earned by throwing only sixes.",
      fate: "counted",
      faces: [3],
      extra: true,
    },
  ],
  totals: [
    {
      name: "A gold number",
      means: "The total of the die and the force.",
      fate: "counted",
      faces: [4],
      value: 10,
    },
    {
      name: "Ringed, with a !",
      means: "This face decided it, whatever the totals.",
      fate: "counted",
      faces: [1],
      isLucky: true,
    },
    {
      name: "A spark",
      means: "A die that was thrown again and added.",
      fate: "counted",
      faces: [3],
      extra: true,
    },
  ],
};

export function Marks({ pairsOff }: { pairsOff: boolean }) {
  return (
    <dl class="stack tight marks">
      {MARKS[pairsOff ? "pairs" : "totals"].map((mark) => (
        <div key={mark.name}>
          <dt>
            <Sample mark={mark} pairsOff={pairsOff} />
            {mark.name}
          </dt>
          <dd>{mark.means}</dd>
        </div>
      ))}
      <div>
        <dt>
          <span class="sample won" aria-hidden="true">
            ★
          </span>
          A star
        </dt>
        <dd>The side that won.</dd>
      </div>
    </dl>
  );
}

function Sample({ mark, pairsOff }: { mark: Mark; pairsOff: boolean }) {
  const { fate, faces, value, extra = false, isLucky } = mark;
  if (value && !pairsOff)
    return (
      <span class="sample total" aria-hidden="true">
        {value}
      </span>
    );
  const dice = faces.map((face) => ({ face, value: face, extra }));
  const group = { dice, fate, value: value ?? faces[0] ?? 0, added: null };
  const tray = { side: "", faces, groups: [group] };
  return (
    <span class="sample actor" aria-hidden="true">
      <ThrownDice
        tray={tray}
        sides={6}
        columns={columnWidths(tray, tray)}
        isLucky={isLucky}
        isSample
      />
    </span>
  );
}
