// A solid as the player sees it, in flat shapes that SVG and a canvas can both draw.
// A die at rest fills a square of 100 by 100, with 0 at its middle.

import { dot, type Facet, scaled, solidOf, type Turn, turned, type Vector } from "./solids";

type FlatPoint = [x: number, y: number];
export type Matrix = [number, number, number, number, number, number];

export type SeenFacet = {
  /** Its place among the solid's facets. The first is on top when the die is at rest. */
  place: number;
  path: string;
  /** Lays the path, and whatever is marked on the facet, where the facet is seen. */
  matrix: Matrix;
  /** How much black to mix into its colour, from 0 to 1, or white if it is negative. */
  shade: number;
  /** From 0 when it is edge-on to 1 when it is on top. */
  facing: number;
};

/** The player looks from a little in front, and so sees some of a die's near side. */
const LEAN = 0.11;
const LAMP: Vector = [-0.38, -0.52, 0.765];
export const EDGE_SHADE = 0.2;
export const SHADOW: FlatPoint = [2, 3.5];

const spots = (...points: FlatPoint[]) =>
  points.map(([x, y]) => `M${x - 8} ${y}a8 8 0 0 0 16 0a8 8 0 0 0-16 0`).join("");
const [ONE, TWO] = [spots([0, 0]), spots([20, -20], [-20, 20])];
const FOUR = TWO + spots([-20, -20], [20, 20]);
const SIX = [-22, 0, 22].map((y) => spots([-20, y], [20, y])).join("");
export const PIPS = ["", ONE, TWO, TWO + ONE, FOUR, FOUR + ONE, SIX];

/** Each die's radius, how far it is moved to sit in the middle, and its numerals' size. */
const FITS: Record<number, [radius: number, drop: number, numeral: number]> = {
  4: [58, 12, 42],
  8: [55, 0, 39],
  10: [48, 0, 35],
  12: [47, -1, 36],
  20: [50, -1, 32],
};
const CUBE = [72, -1, 42] as const;
export const numeralSize = (sides: number) => (FITS[sides] ?? CUBE)[2];

/** A closed path whose corners are rounded off, from `reach` along each edge. */
function rounded(corners: FlatPoint[], reach: number): string {
  const toward = ([x, y]: FlatPoint, [toX, toY]: FlatPoint) => {
    const share = Math.min(reach / (Math.hypot(toX - x, toY - y) || 1), 0.5);
    return `${(x + (toX - x) * share).toFixed(1)} ${(y + (toY - y) * share).toFixed(1)}`;
  };
  const bends = corners.map((corner, at) => {
    const [before, after] = [corners.at(at - 1), corners[(at + 1) % corners.length]];
    const tip = corner.map((length) => length.toFixed(1)).join(" ");
    return `${toward(corner, before as FlatPoint)}Q${tip} ${toward(corner, after as FlatPoint)}`;
  });
  return `M${bends.join("L")}z`;
}

/** The points that a string pulled tight around them would touch (Andrew's monotone chain). */
function outermost(points: FlatPoint[]): FlatPoint[] {
  const sorted = points.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const bend = ([ax, ay]: FlatPoint, [bx, by]: FlatPoint, [cx, cy]: FlatPoint) =>
    (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
  return [sorted, [...sorted].reverse()].flatMap((half) => {
    const chain: FlatPoint[] = [];
    for (const point of half) {
      while (chain[1] && bend(chain.at(-2) as FlatPoint, chain.at(-1) as FlatPoint, point) < 0.01)
        chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  });
}

/** The outline of a ball of this radius, rolled all the way round a convex shape. */
function swollen(corners: FlatPoint[], radius: number): string {
  const edges = corners.map(([x, y], at) => {
    const [toX, toY] = corners[(at + 1) % corners.length] as FlatPoint;
    const out = radius / Math.hypot(toX - x, toY - y);
    const moved = (a: number, b: number) =>
      `${(a + (toY - y) * out).toFixed(1)} ${(b - (toX - x) * out).toFixed(1)}`;
    return [moved(x, y), moved(toX, toY)];
  });
  const arcs = edges.map(([from, to]) => `A${radius} ${radius} 0 0 1 ${from}L${to}`);
  return `M${edges.at(-1)?.[1]}${arcs.join("")}z`;
}

/** Its `size` is that of the smallest box, centred on 0, that holds it. */
export type Figure = { outline: string; size: FlatPoint; facets: SeenFacet[] };

export function figureOf(sides: number, turn: Turn = (point) => point): Figure {
  const { corners, facets } = solidOf(sides);
  const [radius, drop] = FITS[sides] ?? CUBE;
  // The body is a smaller solid with a skin on it, which wears its edges and corners round.
  const skin = FITS[sides] ? 3 : 12;
  const core = 1 - skin / (radius * Math.hypot(...(facets[0] as Facet).centre));
  const flat = ([x, y, z]: Vector): FlatPoint => [x, y - LEAN * z];
  const placed = (point: Vector): FlatPoint => {
    const [x, y] = flat(point);
    return [radius * x, radius * y + drop];
  };
  const seen = facets.flatMap((resting, place): SeenFacet[] => {
    const { normal, right, down, centre } = turned(resting, turn);
    const facing = normal[2] + LEAN * normal[1];
    if (facing < 0.02) return [];
    // A little smaller than the facet, so that the body shows between them as a worn edge.
    const reach = radius * (0.98 - skin / 220);
    const inset = resting.corners.map(([x, y]): FlatPoint => [x * reach, y * reach]);
    const path = rounded(inset, 1.5 * skin);
    const shade = (LAMP[2] - dot(normal, LAMP)) * 0.36;
    return [
      { place, path, matrix: [...flat(right), ...flat(down), ...placed(centre)], shade, facing },
    ];
  });
  const rim = outermost(corners.map((corner) => placed(scaled(turn(corner), core))));
  const span = (axis: 0 | 1) => 2 * (Math.max(...rim.map((point) => Math.abs(point[axis]))) + skin);
  return { outline: swollen(rim, skin), size: [span(0), span(1)], facets: seen };
}
