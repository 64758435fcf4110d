// What the reader of a paste was unsure of or left out, each with its fixes.

import type { Doubt, Fix } from "../python/api";
import { Button } from "../ui/controls";
import { once } from "../ui/double-taps";
import { Icon } from "../ui/icon";
import { counted, inReadingOrder } from "../ui/words";
import { useFirstFew } from "./first-few";
import "./cast.css";

const DOUBTS_AT_FIRST = 6;
const LIST_ID = "cast-doubts";

export function DoubtList({ doubts, onFix }: { doubts: Doubt[]; onFix(fix: Fix): void }) {
  const { shown, more } = useFirstFew(doubts, DOUBTS_AT_FIRST, "doubt");
  if (doubts.length === 0) return null;
  return (
    <section class="stack tight doubts" id={LIST_ID} aria-label="Doubts" tabIndex={-1}>
      {shown.map(({ text, fixes }, at) => (
        <fieldset key={`${at} ${text}`} class="picker doubt" aria-label={text}>
          <p>{inReadingOrder(text)}</p>
          {fixes.map((fix) => (
            <Button key={fix.text} onClick={once(() => onFix(fix))}>
              {fix.text}
            </Button>
          ))}
        </fieldset>
      ))}
      {more}
    </section>
  );
}

/** Stays beside the button that saves, so that no doubt goes unseen below a long table. */
export function DoubtCount({ doubts }: { doubts: Doubt[] }) {
  if (doubts.length === 0) return null;
  const leftOut = doubts.filter((doubt) => doubt.isLeftOut).length;
  function showDoubts() {
    const list = document.getElementById(LIST_ID);
    list?.scrollIntoView();
    list?.focus({ preventScroll: true });
  }
  return (
    <button type="button" class="row doubt-count" onClick={showDoubts}>
      {counted(doubts.length, "doubt")}
      {leftOut > 0 && `, with ${counted(leftOut, "part")} left out`}
      <Icon name="down" />
    </button>
  );
}
