// One side's dice. Sizes are counted in slots, a slot being the room for one die.

import type { ComponentChildren } from "preact";
import type { Die, Group, Role, Tray } from "../../engine/api";
import { withSign } from "../../ui/words";
import { DieShape } from "./die";

const SLOTS_FOR_A_TOTAL = 2.6;
const MOST_STAGGERED_EXTRAS = 4;

/** Merged sixes overlap, so that even a hundred of them take little room. */
export const stackWidth = (group?: Group) =>
  Math.min(1 + 0.5 * ((group?.dice.length ?? 1) - 1), 2.2);

/** The same widths for both trays, so that each pair stands in one column. */
export function columnWidths(ours: Tray, theirs: Tray): number[] {
  return Array.from({ length: Math.max(ours.groups.length, theirs.groups.length) }, (_, at) =>
    Math.max(stackWidth(ours.groups[at]), stackWidth(theirs.groups[at])),
  );
}

export const slotsOf = (tray: Tray) => tray.faces.length + SLOTS_FOR_A_TOTAL;
export const extrasIn = (tray: Tray) =>
  Math.min(
    tray.groups.flatMap(({ dice }) => dice).filter(({ extra }) => extra).length,
    MOST_STAGGERED_EXTRAS,
  );

type FrameProps = {
  side: Role;
  name: string;
  skill?: string;
  level: string;
  won?: boolean;
  slots: number;
  /** With none, the dice are yet to be thrown. */
  description?: string;
  children: ComponentChildren;
};

export function TrayFrame({
  side,
  name,
  skill,
  level,
  won,
  slots,
  description,
  children,
}: FrameProps) {
  // The tray's shape is known only to CSS, which takes whichever of these gives the largest dice.
  const fewest = Math.max(1, Math.floor(Math.sqrt(slots / 4.2)));
  const fits = [fewest, fewest + 1, fewest + 2].map((down) => {
    const across = down > 1 ? Math.ceil(slots / down) + 1 : slots;
    return `min(99.5cqw / ${across}, 94cqh / ${down})`;
  });
  const rows = Math.ceil(Math.sqrt(slots / 7)) || 1;
  return (
    <div class={`tray ${side}`}>
      <p class="tray-label">
        <bdi class="name">{name}</bdi> {skill && <bdi class="skill-name">{skill}</bdi>}{" "}
        <span class="level">
          {skill && "· "}
          {level}
        </span>
        {won && <span class="won">★ wins</span>}
      </p>
      <div class="tray-floor" role="img" aria-label={description ?? "Not thrown yet"}>
        {description ? (
          <div class="dice" data-crowded={fewest > 3} style={{ "--fit": `max(${fits.join()})` }}>
            {children}
          </div>
        ) : (
          <div class="waiting-dice" style={{ "--rows": rows, "--across": Math.ceil(slots / rows) }}>
            {children}
          </div>
        )}
      </div>
    </div>
  );
}

export function UnthrownDice({ count, sides }: { count: number; sides: number }) {
  return Array.from({ length: count }, (_, at) => (
    <span
      key={at}
      class="die unthrown"
      data-testid="die"
      style={{ "--scatter": ((at * 5) % 7) - 3 }}
    >
      <DieShape sides={sides} />
    </span>
  ));
}

type DiceProps = {
  tray: Tray;
  sides: number;
  columns?: number[];
  /** Its first die decided the contest, whatever the totals. */
  isLucky?: boolean;
  /** In a key to the marks, and so no part of any roll. */
  isSample?: boolean;
};

export function ThrownDice({ tray, sides, columns, isLucky, isSample }: DiceProps) {
  let [place, extras] = [0, 0];
  const draw = (die: Die, at: number) => {
    place++;
    const arrival = die.extra ? Math.min(++extras, MOST_STAGGERED_EXTRAS) : 0;
    // A scatter that differs from die to die, and stays put when the page redraws.
    const scatter = ((place * 7 + die.face * 3) % 9) - 4 || 3;
    return (
      <span
        key={at}
        class="die"
        data-testid={isSample ? undefined : "die"}
        data-extra={die.extra}
        data-lucky={isLucky && place === 1}
        style={{ "--at": at, "--arrival": arrival, "--scatter": scatter }}
      >
        <DieShape sides={die.sides ?? sides} face={die.face} />
      </span>
    );
  };
  return tray.groups.map((group, at) =>
    columns ? (
      <span key={at} class="column" data-fate={group.fate} style={{ "--width": columns[at] }}>
        <span
          class="pile"
          style={{ "--width": stackWidth(group), "--gaps": group.dice.length - 1 || 1 }}
        >
          <span class="heap">{group.dice.map(draw)}</span>
          {(group.dice.length > 1 || group.dice[0]?.face !== group.value) && (
            <b class="value" translate={false}>
              {group.value}
            </b>
          )}
        </span>
      </span>
    ) : (
      <span key={at} class="run" data-fate={group.fate}>
        {group.dice.map(draw)}
        {group.fate !== "unused" && (
          <span class="total" translate={false}>
            {group.added !== null && <small>{withSign(group.added)}</small>}
            <small>=</small>
            {group.value}
          </span>
        )}
      </span>
    ),
  );
}

export function describeTray({ faces, groups }: Tray): string {
  const reading = groups.slice(0, 12).map(({ value, fate }) => `${value} ${fate}`);
  return `Threw ${faces.join(", ")}. Reads ${reading.join(", ")}.`;
}
