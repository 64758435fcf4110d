// The parts of a character's card, in a scene and between scenes.

import type { ComponentChildren } from "preact";
import type { BoardMember } from "../../python/api";

/** A covered foe's health is null. */
type Figures = Pick<BoardMember, "health" | "fullHealth" | "isDown">;

/** Where a long name must be cut short its number stays, since that may be all that marks it. */
export function Numbered({ text }: { text: string }) {
  const [, stem = text, number] = /^(.*) (×?\d+)$/s.exec(text) ?? [];
  return (
    <bdi class="numbered">
      <span class="stem">{stem}</span>
      {number && ` ${number}`}
    </bdi>
  );
}

type NameProps = { row: Figures & { name: string }; children?: ComponentChildren };

export function NameAndHealth({ row, children }: NameProps) {
  return (
    <span class="who">
      <Numbered text={row.name} />
      {children}
      {row.health !== null && (
        <b>
          <span class="sr-only"> has health </span>
          {row.health}
          <small>/{row.fullHealth}</small>
        </b>
      )}
    </span>
  );
}

export function HealthBar({ row: { health, fullHealth, isDown } }: { row: Figures }) {
  let left = isDown ? 0 : 1;
  if (fullHealth) left = (health ?? 0) / fullHealth;
  const known = left > 1 / 3 ? "well" : "low";
  const state = health === null ? "covered" : known;
  return <span class="health-bar" data-state={state} style={{ "--left": left }} />;
}
