// A paste can give hundreds of names, rows, doubts or labels, so only the first few are shown.

import { useState } from "preact/hooks";
import { Button } from "../ui/controls";
import { counted, inReadingOrder, listed } from "../ui/words";

const MOST_NAMED = 4;
const MORE_AT_A_TAP = 40;

/** Lists the first few names, and counts the rest. */
export function named(names: string[]): string {
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  return inReadingOrder(listed([...names.slice(0, MOST_NAMED), ...more]));
}

/** Gives the items to draw, and a button that shows more for as long as there are any. */
export function useFirstFew<Item>(items: Item[], few: number, noun: string) {
  const [most, setMost] = useState(few);
  const left = items.length - most;
  const ofAll = left > MORE_AT_A_TAP ? ` of ${left.toLocaleString("en")}` : "";
  const more = left > 0 && (
    <Button onClick={() => setMost(most + MORE_AT_A_TAP)}>
      Show {counted(Math.min(left, MORE_AT_A_TAP), `more ${noun}`) + ofAll}
    </Button>
  );
  return { shown: items.slice(0, most), more };
}
