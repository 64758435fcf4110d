// The beats of a throw, and when each comes. Times are in milliseconds.

import { type Force, ROLES, type Tray } from "../../python/api";
import type { DrawableRoll } from "../../python/rolls";
import { forcesOf } from "../force-tokens";

export const TUMBLE = 520;
export const LINE_UP = 210;
export const EXTRA_DIE = 260;
/** Further bonus dice drop in together with the last of these. */
export const MOST_EXTRA_BEATS = 3;
/** More dice than this are too small to follow, so they are only dealt out in their places. */
export const MOST_TUMBLING = 24;
const [DEAL, CANCEL_ALL, CANCEL_ONE, ADD, RING] = [360, 240, 110, 200, 160];
const [COUNT_ONE, COUNT_ALL, TURN_ONE, TURN_ALL] = [180, 480, 560, 1800];

export type Beat = {
  /** Forces are counted in a "turn" before the dice are thrown, or in a "count" after. */
  name: "turn" | "tumble" | "deal" | "count" | "read";
  length: number;
  /** The forces that have yet to be counted. */
  waiting: Force[];
  /** The hidden force that has just been turned over. */
  turned?: Force;
};

export const traysOf = (roll: DrawableRoll): Tray[] =>
  roll.kind === "roll" ? [roll.actor, roll.opponent] : [roll.tray];

/** `canTumble` is false until the code that draws solids has loaded. */
export function planThrow(roll: DrawableRoll, canTumble: boolean, wasHidden = false) {
  const trays = traysOf(roll);
  const dice = trays.map(({ groups }) => groups.flatMap((group) => group.dice));
  const extras = Math.max(...dice.map((some) => some.filter(({ extra }) => extra).length));
  const tumbles = canTumble && dice.flat().length <= MOST_TUMBLING;
  const tumbling = TUMBLE + LINE_UP + EXTRA_DIE * Math.min(extras, MOST_EXTRA_BEATS);
  const throwing = (waiting: Force[]): Beat =>
    tumbles
      ? { name: "tumble", length: tumbling, waiting }
      : { name: "deal", length: DEAL, waiting };

  const pairs = trays[0]?.groups.filter(({ fate }) => fate === "cancelled").length ?? 0;
  const pairsOff = roll.kind !== "throw" && roll.pairsOff;
  const reading = pairsOff ? Math.min(pairs * CANCEL_ONE + 40, CANCEL_ALL) : ADD;

  const turnsOver = wasHidden && forcesOf(roll, "opponent").length > 0;
  const counts = counting(roll, turnsOver);
  // A pool's forces are dice, so a throw that came first would give away what they come to.
  const beats: Beat[] =
    turnsOver && pairsOff
      ? [...counts.map((beat): Beat => ({ ...beat, name: "turn" })), throwing([])]
      : [throwing(counts[0]?.waiting ?? []), ...counts];
  beats.push({ name: "read", length: reading + RING, waiting: [] });
  return { beats, tumbles, turnsOver, reading, eachPair: reading / (pairs || 1) };
}

/** A pause before each force is counted in, and one after the last. Many go faster than few. */
function counting(roll: DrawableRoll, turnsOver: boolean): Beat[] {
  const counts = ROLES.flatMap((role) => {
    const isHidden = turnsOver && role === "opponent";
    const [one, all] = isHidden ? [TURN_ONE, TURN_ALL] : [COUNT_ONE, COUNT_ALL];
    const forces = forcesOf(roll, role);
    return forces.map((force) => ({ force, isHidden, length: Math.min(one, all / forces.length) }));
  });
  return [...counts, ...counts.slice(-1)].map(({ length }, done) => ({
    name: "count",
    length,
    waiting: counts.slice(done).map(({ force }) => force),
    turned: counts[done - 1]?.isHidden ? counts[done - 1]?.force : undefined,
  }));
}
