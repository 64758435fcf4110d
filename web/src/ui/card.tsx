import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Problem } from "./controls";
import { Awaiting } from "./progress";
import type { WorkState } from "./use-work";
import "./card.css";

export type CardProps = {
  title: string;
  kind?: string;
  /** Work that fills the card. It dims while that is out of date, and shows its progress. */
  answer?: WorkState<unknown>;
  /** Goes beside the title. */
  action?: ComponentChildren;
  children: ComponentChildren;
};

export function Card({ title, kind = "", answer, action, children }: CardProps) {
  const id = useId();
  return (
    <section class={`card stack ${kind}`} aria-labelledby={id} aria-busy={answer?.pending}>
      <div class={`card-title ${action ? "heading card-heading" : ""}`}>
        <h3 id={id}>{title}</h3>
        {action}
      </div>
      {answer && <Awaiting label={`Working out ${title}`} answer={answer} />}
      {children}
      {answer?.pending && answer.value === undefined && (
        <p class="hint placeholder">Working it out…</p>
      )}
      <Problem text={answer?.error?.message} />
    </section>
  );
}

type FoldProps = { title: string; kind?: string; children: ComponentChildren };

/** What it holds is drawn, and so does its work, only while it is open. */
export function Fold({ title, kind = "fold", children }: FoldProps) {
  const [open, setOpen] = useState(false);
  return (
    <details class={kind} open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && children}
    </details>
  );
}
