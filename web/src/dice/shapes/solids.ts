// The six dice as true solids. x runs right, y down the screen, and z up from the felt.

export type Vector = [x: number, y: number, z: number];
export type Turn = (vector: Vector) => Vector;

/** A flat side. `corners` are measured from its `centre`, along `right` and `down`. */
export type Facet = {
  centre: Vector;
  normal: Vector;
  right: Vector;
  down: Vector;
  corners: [number, number][];
};

/** At rest, with its first facet on top and upright. Its farthest corner is 1 from its middle. */
export type Solid = { corners: Vector[]; facets: Facet[] };

export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const plus = (a: Vector, b: Vector, times = 1): Vector => [
  a[0] + times * b[0],
  a[1] + times * b[1],
  a[2] + times * b[2],
];
export const scaled = (vector: Vector, by: number) => plus([0, 0, 0], vector, by);
const unit = (vector: Vector) => scaled(vector, 1 / Math.hypot(...vector));
const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** Rodrigues' rotation, by an angle in radians. */
export function turnAbout(axis: Vector, angle: number): Turn {
  const [pole, cos, sin] = [unit(axis), Math.cos(angle), Math.sin(angle)];
  return (point) =>
    plus(plus(scaled(point, cos), cross(pole, point), sin), pole, dot(pole, point) * (1 - cos));
}

const GOLDEN = (1 + Math.sqrt(5)) / 2;
const signs = (size: number) => (size ? [size, -size] : [0]);
const mirrored = ([x, y, z]: Vector) =>
  signs(x).flatMap((a) => signs(y).flatMap((b) => signs(z).map((c): Vector => [a, b, c])));
const onEachAxis = (x: number, y: number, z: number) =>
  [mirrored([x, y, z]), mirrored([y, z, x]), mirrored([z, x, y])].flat();

/** Two tips, and a zigzag between them of just the height that keeps each kite flat. */
function d10Corners(): Vector[] {
  const [step, tip] = [Math.PI / 5, 1.05];
  const zigzag = (tip * (1 - Math.cos(step))) / (1 + Math.cos(step));
  const girdle = Array.from({ length: 10 }, (_, at): Vector => {
    return [Math.cos(at * step), Math.sin(at * step), at % 2 ? zigzag : -zigzag];
  });
  return [...mirrored([0, 0, tip]), ...girdle];
}

const CORNERS: Record<number, () => Vector[]> = {
  4: () => mirrored([1, 1, 1]).filter(([x, y, z]) => x * y * z > 0),
  6: () => mirrored([1, 1, 1]),
  8: () => onEachAxis(1, 0, 0),
  10: d10Corners,
  12: () => [...mirrored([1, 1, 1]), ...onEachAxis(0, 1 / GOLDEN, GOLDEN)],
  20: () => onEachAxis(0, 1, GOLDEN),
};
const TOUCHING = 1e-6;

/** A facet lies in each plane through three corners that has no corner beyond it. */
function facetsOf(corners: Vector[]): Facet[] {
  const facets: Facet[] = [];
  for (const [at, a] of corners.entries())
    for (const b of corners.slice(at + 1))
      for (const c of corners.slice(at + 1).filter((each) => each !== b)) {
        const normal = unit(cross(plus(b, a, -1), plus(c, a, -1)));
        const height = (corner: Vector) => dot(corner, normal) - dot(a, normal);
        if (corners.some((corner) => height(corner) > TOUCHING)) continue;
        if (facets.some((known) => dot(known.normal, normal) > 1 - TOUCHING)) continue;
        const own = corners.filter((corner) => height(corner) > -TOUCHING);
        facets.push(facetAround(own, normal, corners.length === 8));
      }
  return facets;
}

/** A numeral stands with its head to the farthest corner, and pips stand square to an edge. */
function facetAround(own: Vector[], normal: Vector, isSquare: boolean): Facet {
  const centre = scaled(
    own.reduce((sum, corner) => plus(sum, corner)),
    1 / own.length,
  );
  const spokes = own.map((corner) => plus(corner, centre, -1));
  const longest = spokes.reduce((best, spoke) =>
    dot(spoke, spoke) > dot(best, best) ? spoke : best,
  );
  const down = turnAbout(normal, isSquare ? Math.PI / 4 : 0)(unit(scaled(longest, -1)));
  const right = cross(down, normal);
  const corners = spokes.map((spoke): [number, number] => [dot(spoke, right), dot(spoke, down)]);
  corners.sort(([ax, ay], [bx, by]) => Math.atan2(ay, ax) - Math.atan2(by, bx));
  return { centre, normal, right, down, corners };
}

const solids = new Map<number, Solid>();

/** A die with no solid of its own, such as a d3 or a d100, is a cube that shows numerals. */
export function solidOf(sides: number): Solid {
  const known = solids.get(sides);
  if (known) return known;
  const raw = CORNERS[sides]?.() ?? mirrored([1, 1, 1]);
  const reach = Math.max(...raw.map((corner) => Math.hypot(...corner)));
  const corners = raw.map((corner) => scaled(corner, 1 / reach));
  const facets = facetsOf(corners);
  const top = facets[0] as Facet;
  // Seen square on, a d4 would be a flat triangle.
  const tip = turnAbout([1, 0, 0], sides === 4 ? 0.45 : 0);
  const upright: Turn = (point) =>
    tip([dot(point, top.right), dot(point, top.down), dot(point, top.normal)]);
  const solid = {
    corners: corners.map(upright),
    facets: facets.map((facet) => turned(facet, upright)),
  };
  solids.set(sides, solid);
  return solid;
}

export const turned = (facet: Facet, turn: Turn): Facet => ({
  centre: turn(facet.centre),
  normal: turn(facet.normal),
  right: turn(facet.right),
  down: turn(facet.down),
  corners: facet.corners,
});
