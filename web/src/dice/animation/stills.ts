// Pictures of a die at each step of rolling over. Painting every facet of every die at every frame
// is too slow for a cheap phone, so all the dice of a tray are stamped from one set of these.

import { newPen } from "../../ui/canvas";
import { type Paint, paintBody, paintMarks } from "../shapes/canvas-die";
import { figureOf, type SeenFacet } from "../shapes/figure";
import { turnAbout } from "../shapes/solids";

export type Still = {
  picture: HTMLCanvasElement;
  /** Where the picture goes, around a die that is 100 wide at rest. */
  box: [x: number, y: number, width: number, height: number];
  outline: Path2D;
  /** The facet that ends on top, if it can be seen. It is left blank for each die's own number. */
  top?: SeenFacet;
};

const STEPS_TO_A_TURN = 36;
/** The other facets' numbers fade over the last few steps, since a die at rest shows only one. */
const FADING_STEPS = 4;
/** Two felts can be thrown at once, each with two colours of dice. */
const MOST_SETS_KEPT = 4;

const sets = new Map<string, Still[]>();

/** Gives the still for any amount of roll. `pixels` is the die's width on the canvas. */
export function stillsOf(paint: Paint, pixels: number): (roll: number) => Still {
  // Dice of nearly the same size share a set, and so does the next throw.
  const sharpness = Math.ceil(pixels / 24) * 24;
  const key = `${paint.sides} ${paint.body} ${sharpness}`;
  const set = sets.get(key) ?? [];
  if (!sets.has(key) && sets.size === MOST_SETS_KEPT) sets.clear();
  sets.set(key, set);
  return (roll) => {
    const step = Math.round(STEPS_TO_A_TURN * (roll - Math.floor(roll))) % STEPS_TO_A_TURN;
    set[step] ??= paintStill(paint, step, sharpness / 100);
    return set[step];
  };
}

function paintStill(paint: Paint, step: number, scale: number): Still {
  const turn = turnAbout([0.45, 1, 0], (2 * Math.PI * step) / STEPS_TO_A_TURN);
  const figure = figureOf(paint.sides, turn);
  // A stamp costs as much for its clear pixels as for the rest, so it has only one to spare.
  const [width = 0, height = 0] = figure.size.map((length) => Math.ceil(length * scale) + 2);
  const pen = newPen();
  Object.assign(pen.canvas, { width, height });
  pen.setTransform(scale, 0, 0, scale, width / 2, height / 2);
  paintBody(pen, paint, figure);
  const fading = Math.min(step, STEPS_TO_A_TURN - step, FADING_STEPS) / FADING_STEPS;
  for (const facet of figure.facets.filter(({ place }) => place > 0))
    paintMarks(pen, paint, facet, (facet.place % paint.sides) + 1, fading);
  const top = figure.facets.find(({ place }) => place === 0);
  const [across, down] = [width / scale, height / scale];
  const box: Still["box"] = [-across / 2, -down / 2, across, down];
  return { picture: pen.canvas, box, outline: new Path2D(figure.outline), top };
}
