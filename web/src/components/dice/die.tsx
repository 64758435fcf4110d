// One die, drawn on a 100 by 100 square.

const [LOW, MID, HIGH] = [29, 50, 71];
const spot = (x: number, y: number) => `M${x} ${y}h0`;
const CENTRE = spot(MID, MID);
const TWO = spot(HIGH, LOW) + spot(LOW, HIGH);
const FOUR = TWO + spot(LOW, LOW) + spot(HIGH, HIGH);
const SIX = [26, MID, 74].map((y) => spot(LOW, y) + spot(HIGH, y)).join("");
// Drawn, since text is slow to lay out at each new size that a slider gives the dice.
const QUERY = "M41 42a9 9 0 1 1 13 8q-4 2-4 6M50 66h0";
export const PIPS = ["", CENTRE, TWO, TWO + CENTRE, FOUR, FOUR + CENTRE, SIX];

/** Each die's outline, the edges of its front face, and the height of its numeral. */
export const SHAPES: Record<number, [outline: string, facets: string, y: number]> = {
  4: ["M50 6L96 90H4z", "", 77],
  8: ["M50 3L93 27V73L50 97 7 73V27z", "M50 3L93 73H7z", 64],
  10: [
    "M50 3L96 42V62L50 97 4 62V42z",
    "M50 3L79 60 50 78 21 60zM4 62l17-2M96 62l-17-2M50 78v19",
    61,
  ],
  12: [
    "M50 3L78 12 95 36V64L78 88 50 97 22 88 5 64V36L22 12z",
    "M50 17L82 40 70 78H30L18 40zM50 3v14M95 36l-13 4M78 88l-8-10M22 88l8-10M5 36l13 4",
    63,
  ],
  20: [
    "M50 3L92 26V74L50 97 8 74V26z",
    "M50 17L83 72H17zM50 3v14M8 26l42-9 42 9-9 46 9 2M8 26l9 46-9 2M17 72l33 25 33-25",
    64,
  ],
};

/** With no `face`, it is a die not yet thrown. */
export function DieShape({ sides, face }: { sides: number; face?: number }) {
  const [outline, facets, y] = SHAPES[sides] ?? [];
  return (
    <svg class="die-shape" viewBox="0 0 100 100" aria-hidden="true">
      {outline ? (
        <path class="body" d={outline} />
      ) : (
        <rect class="body" x="4" y="4" width="92" height="92" rx="18" />
      )}
      {facets && <path class="facets" d={facets} />}
      {!face ? (
        <path class="query" d={QUERY} transform={`translate(0 ${(y ?? 63) - 63})`} />
      ) : sides === 6 ? (
        <path class="pips" d={PIPS[face]} />
      ) : (
        <text class="notranslate" x="50" y={y ?? 63}>
          {face}
        </text>
      )}
    </svg>
  );
}
