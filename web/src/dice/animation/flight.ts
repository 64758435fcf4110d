// Where each die of a tray is, and which way up, from leaving the hand to standing in line.
// The paths are planned backwards from the face that Python gave, so no die can land on another.

import type { Pose } from "../shapes/canvas-die";
import { turnAbout } from "../shapes/solids";
import { EXTRA_DIE, LINE_UP, MOST_EXTRA_BEATS, TUMBLE } from "./beats";

export type Spot = { x: number; y: number; size: number };
export type Floor = { x: number; y: number; width: number; height: number };
/** `extra` counts bonus and exploded dice from 1, and is 0 for the rest. */
export type Home = Spot & { extra: number };
/** Gives nothing before the die is thrown. */
export type Flight = (time: number) => (Spot & Required<Pose>) | undefined;

const share = (time: number, start: number, length: number) =>
  Math.min(Math.max((time - start) / length, 0), 1);
const mix = (from: number, to: number, by: number) => from + (to - from) * by;
const between = (low: number, high: number) => mix(low, high, Math.random());
/** Three bounces, each lower and quicker than the last. */
const bouncing = (done: number) =>
  Math.abs(Math.cos(Math.PI * 2.5 * done ** 1.35)) * (1 - done) ** 2;

/** A place for each die to land, in a cell of its own with room to lie askew. */
function landings(floor: Floor, count: number, largest: number): Spot[] {
  const grids = [1, 2, 3, 4].map((rows) => {
    const across = Math.ceil(count / rows);
    return { rows, across, cell: Math.min(floor.width / across, floor.height / rows) };
  });
  const { rows, across, cell } = grids.reduce((best, grid) =>
    grid.cell > best.cell ? grid : best,
  );
  const [width, height] = [floor.width / across, floor.height / rows];
  const size = Math.min(0.8 * cell, 0.92 * largest);
  const stray = (room: number) => between(-0.5, 0.5) * Math.max(room - 1.25 * size, 0);
  return Array.from({ length: rows * across }, (_, at) => ({
    x: floor.x + ((at % across) + 0.5) * width + stray(width),
    y: floor.y + (Math.floor(at / across) + 0.5) * height + stray(height),
    size,
    order: Math.random(),
  })).sort((a, b) => a.order - b.order);
}

/** `from` is 1 for dice thrown in from the right, and -1 from the left. */
export function flightsTo(homes: Home[], floor: Floor, from: 1 | -1): Flight[] {
  const thrown = homes.filter(({ extra }) => !extra);
  const spots = landings(floor, thrown.length, Math.max(...thrown.map(({ size }) => size)));
  return homes.map((home) => {
    const landing = spots[thrown.indexOf(home)];
    return landing ? tumble(landing, home, floor, from) : drop(home);
  });
}

function tumble(landing: Spot, home: Spot, floor: Floor, from: number): Flight {
  const edge = floor.x + (from > 0 ? floor.width : 0);
  // The die that goes farthest leads, so that none has to pass through another.
  const farness = Math.abs(landing.x - edge) / floor.width;
  const startX = edge + from * (0.5 * landing.size + (1 - farness) * 0.45 * floor.width);
  const startY = floor.y + floor.height * between(0.2, 0.8);
  const [askew, spin, veer] = [between(-0.35, 0.35), between(-2, 2), between(-0.7, 0.7)];
  const [turns, length] = [between(1.15, 1.6), TUMBLE * between(0.86, 0.97)];
  // Dice that change places hop at different heights, and so pass over each other.
  const hop =
    Math.min(Math.abs(home.x - landing.x) / floor.width, 0.5) * (home.x < landing.x ? 1.2 : 0.2);
  return (time) => {
    const done = share(time, 0, length);
    const left = (1 - done) ** 2;
    const lined = (1 - Math.cos(Math.PI * share(time, TUMBLE, LINE_UP))) / 2;
    const over = turnAbout([veer, 1, 0], from * turns * 2 * Math.PI * (1 - done) ** 1.6);
    const round = turnAbout([0, 0, 1], askew * (1 - lined) + spin * left);
    return {
      x: mix(mix(landing.x, startX, left), home.x, lined),
      y: mix(mix(landing.y, startY, left), home.y, lined),
      size: mix(landing.size, home.size, lined),
      height: 0.9 * bouncing(done) + hop * Math.sin(Math.PI * lined),
      turn: (point) => round(over(point)),
      others: share(1 - done, 0, 0.2),
    };
  };
}

/** A bonus die falls into its place, once those that earned it are in line. */
function drop(home: Home): Flight {
  const start = TUMBLE + LINE_UP + EXTRA_DIE * (Math.min(home.extra, MOST_EXTRA_BEATS) - 1);
  const lean = between(-1, 1);
  return (time) => {
    if (time < start) return undefined;
    const done = share(time, start, 0.92 * EXTRA_DIE);
    const left = (1 - done) ** 2;
    return {
      ...home,
      x: home.x + 0.8 * home.size * left,
      height: 1.2 * bouncing(done),
      turn: turnAbout([1, lean, 0.4], 5 * left),
      others: share(1 - done, 0, 0.3),
    };
  };
}
