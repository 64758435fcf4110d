// One side's dice. Sizes are counted in slots, a slot being the room for one die.

import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Die, Force, Group, Role, Tray } from "../python/api";
import { withSign } from "../ui/words";
import { MOST_TUMBLING } from "./animation/beats";
import { amountOf, Counting, ForceTokens, levelText } from "./force-tokens";
import { DieShape } from "./shapes/svg-die";
import "./dice.css";

const SLOTS_FOR_A_TOTAL = 2.6;
const MERGED_SIZE = 0.82;

/** Merged sixes lie side by side, smaller and in rows, so that a hundred take little room. */
export function pileOf(group?: Group) {
  const count = group?.dice.length ?? 1;
  const rows = count <= 4 ? 1 : Math.max(Math.ceil(Math.sqrt(count / 12)), 2);
  const across = Math.ceil(count / rows);
  const size = count > 1 ? Math.min(MERGED_SIZE, 1.1 / rows) : 1;
  return { across, size, width: count > 1 ? across * size + 0.08 : 1 };
}

/** Gives the trays the same widths, so that each pair stands in one column. */
export function columnWidths(...trays: Tray[]): number[] {
  const length = Math.max(...trays.map(({ groups }) => groups.length));
  return Array.from({ length }, (_, at) =>
    Math.max(...trays.map(({ groups }) => pileOf(groups[at]).width)),
  );
}

export const slotsOf = (tray: Tray) => tray.faces.length + SLOTS_FOR_A_TOTAL;

type TrayFrameProps = {
  side: Role;
  name: string;
  skill?: string;
  level: string;
  won?: boolean;
  forces?: Force[];
  /** Those of its forces that made the difference. */
  differences?: Force[];
  slots: number;
  /** The slots of its widest column, which cannot wrap. */
  widest?: number;
  /** With none, the dice are yet to be thrown. */
  description?: string;
  /** A cloth lies over the tray. */
  isCovered?: boolean;
  children: ComponentChildren;
};

export function TrayFrame(props: TrayFrameProps) {
  const { side, name, skill, level, won, forces = [], differences } = props;
  const { waiting, turnsOver } = useContext(Counting);
  // The total would tell what the forces that are still face down come to.
  const isUntold = turnsOver && side === "opponent" && waiting.length > 0;
  return (
    <div class={`tray ${side}`}>
      <p class="tray-label">
        <bdi class="name clipped">{name}</bdi>{" "}
        {skill && <bdi class="skill-name clipped">{skill}</bdi>}{" "}
        <span class="level clipped">
          {skill && "· "}
          {isUntold ? "?" : levelText(level, forces)}
        </span>
        {won && <span class="won">★ wins</span>}
      </p>
      {forces.length > 0 && <ForceTokens side={side} forces={forces} differences={differences} />}
      <TrayFloor {...props} />
    </div>
  );
}

function TrayFloor({ slots, widest = 1, description, isCovered, children }: TrayFrameProps) {
  const floor = (label: string, content: ComponentChildren) => (
    <div class="tray-floor" role="img" aria-label={label}>
      {content}
    </div>
  );
  if (isCovered) return floor("Covered", <p class="cloth">Covered until the roll</p>);
  if (!description) {
    const rows = Math.ceil(Math.sqrt(slots / 7)) || 1;
    const style = { "--rows": rows, "--across": Math.ceil(slots / rows) };
    return floor(
      "Not thrown yet",
      <div class="waiting-dice" style={style}>
        {children}
      </div>,
    );
  }
  // The tray's shape is known only to CSS, which takes whichever of these gives the largest dice.
  const fewest = Math.max(1, Math.floor(Math.sqrt(slots / 4.2)));
  const fits = [fewest, fewest + 1, fewest + 2].map((down) => {
    const across = down > 1 ? Math.max(Math.ceil(slots / down) + 1, widest) : slots;
    return `min(99.5cqw / ${across}, 94cqh / ${down})`;
  });
  const style = { "--fit": `max(${fits.join()})` };
  return floor(
    description,
    <div class="dice" data-crowded={fewest > 3} style={style}>
      {children}
    </div>,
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
      <DieShape sides={sides} isFlat={count > MOST_TUMBLING} />
    </span>
  ));
}

type DiceProps = {
  tray: Tray;
  sides: number;
  columns?: number[];
  /** Its first die decided the contest, whatever the totals. */
  isLucky?: boolean;
  /** They are in a key or a line of text, and so are not the dice of the felt's roll. */
  isSample?: boolean;
  /** The named forces that are part of its total. */
  forces?: Force[];
};

export function ThrownDice({ tray, sides, columns, isLucky, isSample, forces }: DiceProps) {
  const isFlat = tray.faces.length > MOST_TUMBLING;
  let [place, extras] = [0, 0];
  const draw = (die: Die, at: number) => {
    place++;
    return (
      <span
        key={at}
        class="die"
        data-testid={isSample ? undefined : "die"}
        data-extra={die.extra}
        data-lucky={isLucky && place === 1}
        data-arrival={die.extra ? ++extras : undefined}
        data-sides={die.sides ?? sides}
        data-face={die.face}
      >
        <DieShape sides={die.sides ?? sides} face={die.face} isFlat={isFlat} />
      </span>
    );
  };
  // Dice that pair off stand in columns, and those that are summed run along to their total.
  if (columns)
    return tray.groups.map((group, at) => {
      const { width, across, size } = pileOf(group);
      const isMerged = group.dice.length > 1;
      const style = { "--width": width, "--across": across, "--size": size };
      return (
        <span
          key={at}
          class="column"
          data-fate={group.fate}
          style={{ "--width": columns[at], "--at": at }}
        >
          <span class="pile" data-merged={isMerged} style={style}>
            <span class="heap">{group.dice.map(draw)}</span>
            {(isMerged || group.dice[0]?.face !== group.value) && (
              <b class="value" translate={false}>
                {group.value}
              </b>
            )}
          </span>
        </span>
      );
    });
  return tray.groups.map((group, at) => (
    <span key={at} class="run" data-fate={group.fate}>
      {group.dice.map(draw)}
      {group.fate !== "unused" && <Total group={group} forces={forces} />}
    </span>
  ));
}

/** It grows as each force is counted in. */
function Total({ group, forces = [] }: { group: Group; forces?: Force[] }) {
  const { waiting } = useContext(Counting);
  const toCome = amountOf(forces.filter((force) => waiting.includes(force)));
  return (
    <span class="total" translate={false}>
      {group.added !== null && <small class="added">{withSign(group.added - toCome)}</small>}
      <small>=</small>
      <b key={toCome}>{group.value - toCome}</b>
    </span>
  );
}

export function describeTray({ faces, groups }: Tray): string {
  const reading = groups.slice(0, 12).map(({ value, fate }) => `${value} ${fate}`);
  return `Threw ${faces.join(", ")}. Reads ${reading.join(", ")}.`;
}

type SmallDiceProps = Pick<DiceProps, "tray" | "sides" | "isLucky"> & {
  side: Role;
  pairsOff?: boolean;
};

/** A throw in a line of text. */
export function SmallDice({ tray, side, sides, pairsOff, isLucky }: SmallDiceProps) {
  return (
    <span class={`small-dice ${side}`} role="img" aria-label={describeTray(tray)}>
      <ThrownDice
        tray={tray}
        sides={sides}
        columns={pairsOff ? columnWidths(tray) : undefined}
        isLucky={isLucky}
        isSample
      />
    </span>
  );
}
