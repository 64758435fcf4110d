// A die on a canvas, in a square of 100 by 100 around the pen's origin. At rest it looks just as
// `svg-die.tsx` draws it.

import { display, newPen, type Pen } from "../../ui/canvas";
import { EDGE_SHADE, type Figure, numeralSize, PIPS, type SeenFacet } from "./figure";

/** Both colours are written as #rrggbb. */
export type Paint = { sides: number; body: string; marks: string };

const pips = PIPS.map((path) => new Path2D(path));
const numerals = new Map<string, HTMLCanvasElement>();

function shaded(colour: string, shade: number): string {
  const channels = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  const toward = shade > 0 ? 0 : 255;
  return `rgb(${channels.map((channel) => channel + (toward - channel) * Math.abs(shade))})`;
}

/** It is fainter under a die that is higher. */
export function paintShadow(pen: Pen, outline: Path2D, height = 0): void {
  const alpha = pen.globalAlpha;
  pen.globalAlpha = (alpha * 0.36) / (1 + height);
  pen.fillStyle = "#000";
  pen.fill(outline);
  pen.globalAlpha = alpha;
}

export function paintBody(pen: Pen, { body }: Paint, { outline, facets }: Figure): void {
  pen.fillStyle = shaded(body, EDGE_SHADE);
  pen.fill(new Path2D(outline));
  for (const { path, matrix, shade } of facets) {
    pen.save();
    pen.transform(...matrix);
    pen.fillStyle = shaded(body, shade);
    pen.fill(new Path2D(path));
    pen.restore();
  }
}

/** Paints a facet's pips or its numeral. */
export function paintMarks(pen: Pen, paint: Paint, facet: SeenFacet, number: number, alpha = 1) {
  // Marks fade as their facet turns away, and sooner on a die that shows many at once.
  const plainness = Math.min((facet.facing - (paint.sides > 8 ? 0.5 : 0.2)) * 6, 1);
  if (plainness <= 0) return;
  pen.save();
  pen.transform(...facet.matrix);
  pen.globalAlpha *= alpha * plainness;
  if (paint.sides === 6) {
    pen.fillStyle = paint.marks;
    pen.fill(pips[number] as Path2D);
  } else {
    const numeral = numeralOf(paint, number);
    const scale = facet.place > 0 ? 0.4 : 0.5;
    pen.scale(scale, scale);
    pen.drawImage(numeral, -numeral.width / 2, -numeral.height / 2);
  }
  pen.restore();
}

/** A numeral is drawn once at double size and then stamped, since text at new angles is slow. */
function numeralOf({ sides, marks }: Paint, number: number): HTMLCanvasElement {
  const key = `${sides} ${marks} ${number}`;
  const known = numerals.get(key);
  if (known) return known;
  const [pen, height] = [newPen(), 2 * numeralSize(sides)];
  const width = Math.ceil(0.66 * height * `${number}`.length);
  Object.assign(pen.canvas, { width, height });
  Object.assign(pen, { fillStyle: marks, font: display(height), textAlign: "center" });
  pen.fillText(`${number}`, width / 2, 0.85 * height);
  numerals.set(key, pen.canvas);
  return pen.canvas;
}
