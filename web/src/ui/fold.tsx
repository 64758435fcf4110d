import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import "./card.css";

type Props = { title: string; startsOpen?: boolean; children: ComponentChildren };

/** What it holds is drawn, and so does its work, only while it is open. */
export function Fold({ title, startsOpen = false, children }: Props) {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && children}
    </details>
  );
}
