import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Problem } from "./controls";
import type { Answer } from "./use-work";

type Props = {
  title: string;
  kind?: string;
  /** Work that fills the card. It dims while that is out of date, and shows its progress. */
  answer?: Answer<unknown>;
  /** Goes beside the title. */
  action?: ComponentChildren;
  children: ComponentChildren;
};

export function Card({ title, kind = "", answer, action, children }: Props) {
  const id = useId();
  return (
    <section class={`card stack ${kind}`} aria-labelledby={id} aria-busy={answer?.pending}>
      {answer?.pending && (
        <progress aria-label={`Working out ${title}`} value={answer.progress ?? 0} />
      )}
      <div class={action ? "heading card-heading" : ""}>
        <h3 id={id}>{title}</h3>
        {action}
      </div>
      {children}
      {answer?.pending && answer.value === undefined && (
        <p class="hint placeholder">Working it out…</p>
      )}
      <Problem text={answer?.error?.message} />
    </section>
  );
}
