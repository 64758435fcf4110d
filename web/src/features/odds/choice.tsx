import type { ComponentChildren } from "preact";

type Props = {
  onClick(): void;
  /** What it leads to, which goes at the end of the row. */
  result?: ComponentChildren;
  /** Ticks it while it is what the controls say. */
  isChosen?: boolean;
  children: ComponentChildren;
};

/** A row that changes the contest or the fight when it is tapped. */
export function Choice({ onClick, result, isChosen, children }: Props) {
  return (
    <button type="button" class="odds-choice" aria-pressed={isChosen} onClick={onClick}>
      <span class="grow">{children}</span> {result && <span class="result">{result}</span>}
    </button>
  );
}
