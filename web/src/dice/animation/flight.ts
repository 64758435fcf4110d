// Where each die of a tray is, and which way up, from leaving the hand to standing in line.
// The paths are planned backwards from the face that Python gave, with no physics.

import { EXTRA_DIE, LINE_UP, MOST_EXTRA_BEATS, TUMBLE } from "./beats";
import { between, type Floor, type Slide, type Square, scatter } from "./landing";

/** `extra` counts bonus and exploded dice from 1, and is 0 for the rest. */
export type Home = Square & { extra: number };

export type Pose = Square & {
  /** Above the felt, in die widths. */
  height: number;
  /** How far it has yet to roll over, in whole turns. */
  roll: number;
  /** How far it is turned on the spot, in radians. */
  spin: number;
};

/** Gives nothing before the die is thrown. */
export type Flight = (time: number) => Pose | undefined;

/** By now the dice are where they will lie, though some still rock onto their faces. */
export const LANDED = 0.85 * TUMBLE;
/** In radians. A square that lies askew needs at most this share of its width in extra room. */
const MOST_ASKEW = 0.26;

const share = (time: number, start: number, length: number) =>
  Math.min(Math.max((time - start) / length, 0), 1);
const mix = (from: number, to: number, by: number) => from + (to - from) * by;
/** Three bounces, each lower and quicker than the last. */
const bouncing = (done: number) =>
  Math.abs(Math.cos(Math.PI * 2.5 * done ** 1.35)) * (1 - done) ** 2;

/** `from` is 1 for dice thrown in from the right, and -1 from the left. */
export function flightsTo(homes: Home[], floor: Floor, from: 1 | -1): Flight[] {
  const thrown = homes.filter(({ extra }) => !extra);
  const widest = 1.15 * Math.max(...thrown.map(({ size }) => size));
  const slides = scatter(thrown, floor, widest);
  return homes.map((home) => {
    const slide = slides[thrown.indexOf(home)];
    return slide ? tumble(slide, floor, from) : drop(home);
  });
}

function tumble({ landing, home }: Slide, floor: Floor, from: number): Flight {
  const edge = floor.x + (from > 0 ? floor.width : 0);
  // The die that goes farthest leads, so that none has to overtake another.
  const farness = Math.abs(landing.x - edge) / floor.width;
  const startX = edge + from * (0.5 * landing.size + (1 - farness) * 0.45 * floor.width);
  const startY = floor.y + floor.height * between(0.2, 0.8);
  const [askew, spin] = [between(-MOST_ASKEW, MOST_ASKEW), between(-2.5, 2.5)];
  const [turns, length] = [between(1.15, 1.75), between(LANDED, 0.97 * TUMBLE)];
  return (time) => {
    const done = share(time, 0, length);
    const wayToGo = (1 - share(time, 0, LANDED)) ** 2;
    const lined = (1 - Math.cos(Math.PI * share(time, TUMBLE, LINE_UP))) / 2;
    return {
      x: mix(mix(landing.x, startX, wayToGo), home.x, lined),
      y: mix(mix(landing.y, startY, wayToGo), home.y, lined),
      size: mix(landing.size, home.size, lined) / (1 + MOST_ASKEW * (1 - lined)),
      height: 0.9 * bouncing(done),
      roll: from * turns * (1 - done) ** 1.6,
      spin: askew * (1 - lined) + spin * wayToGo,
    };
  };
}

/** A bonus die falls straight into its gap, once those that earned it are in line. */
function drop(home: Home): Flight {
  const start = TUMBLE + LINE_UP + EXTRA_DIE * (Math.min(home.extra, MOST_EXTRA_BEATS) - 1);
  const spin = between(-1.5, 1.5);
  return (time) => {
    if (time < start) return undefined;
    const done = share(time, start, 0.85 * EXTRA_DIE);
    const left = (1 - done) ** 1.6;
    return { ...home, height: 1 - done ** 2, roll: 0.8 * left, spin: spin * left };
  };
}
