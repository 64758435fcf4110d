// Pictures of a die at each step of rolling over. Painting every facet of every die at every frame
// is too slow for a cheap phone, so all the dice of a tray are stamped from one set of these.

import { newPen } from "../../ui/canvas";
import { type Paint, paintBody, paintMarks } from "../shapes/canvas-die";
import { figureOf, type SeenFacet } from "../shapes/figure";
import { turnAbout } from "../shapes/solids";

/** The facet that ends on top is left blank, and is given as `top` while it can be seen. */
export type Still = { picture: HTMLCanvasElement; outline: Path2D; top?: SeenFacet };

/** A die at rest is 100 wide, and one that rolls needs more. */
export const STILL_WIDTH = 144;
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
  const pen = newPen();
  const width = Math.round(STILL_WIDTH * scale);
  Object.assign(pen.canvas, { width, height: width });
  pen.setTransform(scale, 0, 0, scale, width / 2, width / 2);
  const turn = turnAbout([0.45, 1, 0], (2 * Math.PI * step) / STEPS_TO_A_TURN);
  const figure = figureOf(paint.sides, turn);
  paintBody(pen, paint, figure);
  const fading = Math.min(step, STEPS_TO_A_TURN - step, FADING_STEPS) / FADING_STEPS;
  for (const facet of figure.facets.filter(({ place }) => place > 0))
    paintMarks(pen, paint, facet, (facet.place % paint.sides) + 1, fading);
  const top = figure.facets.find(({ place }) => place === 0);
  return { picture: pen.canvas, outline: new Path2D(figure.outline), top };
}
