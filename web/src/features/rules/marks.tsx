// What each mark on the felt means, drawn as the felt draws it.

import { columnWidths, ThrownDice } from "../../dice/tray";
import type { Group } from "../../python/api";

/** The die that shows a mark. Unless it says otherwise, it is a 3 that counts. */
type SampleDie = {
  fate?: Group["fate"];
  faces?: number[];
  value?: number;
  extra?: boolean;
  isLucky?: boolean;
};
type Mark = [name: string, means: string, sample: SampleDie];

const TWO_SIXES = { faces: [6, 6], value: 7 };
const MARKS_ON_PAIRS: Mark[] = [
  ["Struck through", "It cancelled against the die opposite.", { fate: "cancelled", faces: [5] }],
  ["Ringed", "This pair decided the contest.", { fate: "decided", faces: [4] }],
  ["Dimmed", "The contest was settled before it mattered.", { fate: "unused", faces: [1] }],
  ["A gold number", "What it counts as, with extra sixes or a modifier.", TWO_SIXES],
  ["A spark", "A bonus die, earned by throwing only sixes.", { extra: true }],
];
const MARKS_ON_TOTALS: Mark[] = [
  ["A gold number", "The total of the die and the force.", { value: 10 }],
  ["Ringed, with a !", "This face decided it, whatever the totals.", { faces: [1], isLucky: true }],
  ["A spark", "A die that was thrown again and added.", { extra: true }],
];

export function Marks({ pairsOff }: { pairsOff: boolean }) {
  return (
    <dl class="stack tight marks">
      {(pairsOff ? MARKS_ON_PAIRS : MARKS_ON_TOTALS).map(([name, means, die]) => (
        <div key={name}>
          <dt>
            <Sample die={die} pairsOff={pairsOff} />
            {name}
          </dt>
          <dd>{means}</dd>
        </div>
      ))}
    </dl>
  );
}

function Sample({ die, pairsOff }: { die: SampleDie; pairsOff: boolean }) {
  const { fate = "counted", faces = [3], value, extra = false, isLucky } = die;
  if (value && !pairsOff)
    return (
      <span class="sample total" aria-hidden="true">
        {value}
      </span>
    );
  const dice = faces.map((face) => ({ face, value: face, extra }));
  const group = { dice, fate, value: value ?? faces[0] ?? 0, added: null };
  const tray = { side: "", faces, groups: [group] };
  const columns = columnWidths(tray, tray);
  return (
    <span class="sample actor" aria-hidden="true">
      <ThrownDice tray={tray} sides={6} columns={columns} isLucky={isLucky} isSample />
    </span>
  );
}
