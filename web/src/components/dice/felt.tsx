// The table: two trays and the verdict.

import type { ComponentChildren } from "preact";
import type { Drawn } from "../../model/shown";
import { extrasIn } from "./tray";
import { RolledTrays } from "./trays";
import { Verdict } from "./verdict";

type FrameProps = {
  /** The roll that lies in the trays. */
  roll?: Drawn;
  note?: string;
  /** Given for a fresh roll, which tumbles whenever this changes. */
  serial?: number;
  /** One among several on the page. */
  small?: boolean;
  trays: ComponentChildren;
  onTap?(): void;
  /** Goes on the plaque. */
  children: ComponentChildren;
};

export function FeltFrame({ roll, note, serial, small, trays, onTap, children }: FrameProps) {
  const thrown = roll ? (roll.kind === "roll" ? [roll.actor, roll.opponent] : [roll.tray]) : [];
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/noStaticElementInteractions: the Roll button does the same
    <div
      class={`felt ${small ? "small" : ""} ${serial ? "fresh" : ""} ${onTap ? "tappable" : ""}`}
      data-testid={small ? undefined : "felt"}
      style={{ "--extras": Math.max(0, ...thrown.map(extrasIn)) }}
      // By its path, since a sheet opened from the plaque may have closed on this very tap.
      onClick={(event) => event.composedPath().some(isControl) || onTap?.()}
    >
      {note && (
        <p class="note" dir="auto">
          <span>{note}</span>
        </p>
      )}
      <div class="trays" key={serial}>
        {trays}
      </div>
      <div class="plaque">{children}</div>
    </div>
  );
}

const isControl = (target: EventTarget) =>
  target instanceof Element && target.matches("button, dialog");

export function Felt({
  roll,
  serial,
  small,
}: { roll: Drawn } & Pick<FrameProps, "serial" | "small">) {
  return (
    <FeltFrame
      roll={roll}
      note={roll.record.note}
      serial={serial}
      small={small}
      trays={<RolledTrays roll={roll} />}
    >
      <Verdict roll={roll} serial={serial} isMain={!small} />
    </FeltFrame>
  );
}
