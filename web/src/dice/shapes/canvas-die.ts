// One die on a canvas, turned any way. At rest it looks just as `svg-die.tsx` draws it.

import { display, newPen, type Pen } from "../../ui/canvas";
import { EDGE_SHADE, figureOf, numeralSize, PIPS, SHADOW } from "./figure";
import type { Turn } from "./solids";

export type Paint = {
  sides: number;
  /** On each facet. */
  numbers: number[];
  /** Both as #rrggbb. */
  body: string;
  marks: string;
};

export type Pose = {
  turn?: Turn;
  /** Above the felt, in die widths. */
  height?: number;
  /** How plainly the facets that will not end on top show their numbers, from 0 to 1. */
  others?: number;
};

/** Gives a way to make each thing once, since a throw needs the same few at every frame. */
function kept<Thing>() {
  const things = new Map<string, Thing>();
  return (key: string, make: () => Thing) => {
    if (!things.has(key)) things.set(key, make());
    return things.get(key) as Thing;
  };
}

const [paths, colours, numerals] = [kept<Path2D>(), kept<string>(), kept<HTMLCanvasElement>()];
const SHADES = 50;

function shaded(colour: string, shade: number): string {
  const step = Math.round(shade * SHADES);
  return colours(colour + step, () => {
    const channels = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
    const toward = step > 0 ? 0 : 255;
    return `rgb(${channels.map((channel) => Math.round(channel + ((toward - channel) * Math.abs(step)) / SHADES))})`;
  });
}

/** In a square of 100 by 100 around the pen's origin. */
export function paintDie(pen: Pen, die: Paint, { turn, height = 0, others = 0 }: Pose = {}): void {
  const { outline, facets } = figureOf(die.sides, turn);
  const [body, origin, alpha] = [new Path2D(outline), pen.getTransform(), pen.globalAlpha];
  pen.translate(SHADOW[0] + 16 * height, SHADOW[1] + 30 * height);
  pen.globalAlpha = (alpha * 0.36) / (1 + height);
  pen.fillStyle = "#000";
  pen.fill(body);
  pen.setTransform(origin);
  pen.globalAlpha = alpha;
  pen.fillStyle = shaded(die.body, EDGE_SHADE);
  pen.fill(body);
  // The facet that ends on top goes last, since its numeral may be wider than it is.
  for (const { place, path, matrix, shade, facing } of facets.reverse()) {
    pen.save();
    pen.transform(...matrix);
    pen.fillStyle = shaded(die.body, shade);
    pen.fill(paths(path, () => new Path2D(path)));
    // Marks fade as their facet turns away, and sooner on a die that shows many at once.
    const plainness =
      Math.min((facing - (die.sides > 8 ? 0.5 : 0.2)) * 6, 1) * (place ? others : 1);
    if (plainness > 0) {
      pen.globalAlpha = alpha * plainness;
      paintMark(pen, die, die.numbers[place] ?? 1, place ? 0.8 : 1);
    }
    pen.restore();
  }
}

function paintMark(pen: Pen, { sides, marks }: Paint, number: number, size: number): void {
  if (sides === 6) {
    const pips = PIPS[number] ?? "";
    pen.fillStyle = marks;
    pen.fill(paths(pips, () => new Path2D(pips)));
    return;
  }
  // A numeral is drawn once at double size and then stamped, since text at new angles is slow.
  const numeral = numerals(`${sides} ${marks} ${number}`, () => {
    const [stamp, height] = [newPen(), 2 * numeralSize(sides)];
    const width = Math.ceil(0.66 * height * `${number}`.length);
    Object.assign(stamp.canvas, { width, height });
    Object.assign(stamp, { fillStyle: marks, font: display(height), textAlign: "center" });
    stamp.fillText(`${number}`, width / 2, 0.85 * height);
    return stamp.canvas;
  });
  pen.scale(size / 2, size / 2);
  pen.drawImage(numeral, -numeral.width / 2, -numeral.height / 2);
}
