import { afterEach, describe, expect, test, vi } from "vitest";
import { beatsOf, EXTRA_DIE, LINE_UP, TUMBLE } from "../../src/dice/animation/beats";
import { flightsTo } from "../../src/dice/animation/flight";
import { figureOf } from "../../src/dice/shapes/figure";
import { dot, numbering, solidOf, turnAbout } from "../../src/dice/shapes/solids";

const SHAPES = { 4: [4, 3], 6: [8, 4], 8: [6, 3], 10: [12, 4], 12: [20, 5], 20: [12, 3] };
const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);

describe.each(Object.keys(SHAPES).map(Number))("a d%i", (sides) => {
  const { corners, facets } = solidOf(sides);

  test("is a fair solid: its facets are all alike, and as far from its middle", () => {
    const measures = facets.map((facet) =>
      [dot(facet.centre, facet.normal), ...facet.corners.map((it) => Math.hypot(...it)).sort()]
        .map((length) => length.toFixed(5))
        .join(),
    );
    expect([facets.length, corners.length, facets[0].corners.length]).toEqual([
      sides,
      ...SHAPES[sides],
    ]);
    expect(new Set(measures).size).toBe(1);
  });

  test("has each number once, and the one thrown faces the player most", () => {
    const best = figureOf(sides).facets.reduce((a, b) => (b.facing > a.facing ? b : a));
    for (const face of upTo(sides)) {
      const numbers = numbering(sides, face);
      expect(numbers[best.place]).toBe(face);
      expect([...numbers].sort((a, b) => a - b)).toEqual(upTo(sides));
    }
  });

  test("never reads in a mirror, and never loses its outline", () => {
    for (const step of upTo(60)) {
      const { outline, facets } = figureOf(sides, turnAbout([1, step % 7, step % 3], step * 0.26));
      expect(outline).not.toMatch(/NaN|Infinity/);
      for (const { matrix: m } of facets) expect(m[0] * m[3] - m[1] * m[2]).toBeGreaterThan(0);
    }
  });

  test("stays within its own square at rest", () => {
    const points = [...figureOf(sides).outline.matchAll(/L(\S+) ([-\d.]+)/g)];
    expect(points.length).toBeGreaterThan(2);
    for (const [, x, y] of points) expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(50);
  });
});

afterEach(() => vi.restoreAllMocks());

function seed(state) {
  vi.spyOn(Math, "random").mockImplementation(() => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  });
}

const FLOOR = { x: 8, y: 20, width: 340, height: 96 };
const isUpright = ({ turn }) => turn([0, 0, 1])[2] > 0.9999;

test.each(upTo(23))("%i dice land apart, face up and in their tray, and then line up", (count) => {
  seed(count * 7919);
  const size = Math.min(90, 680 / (count + 1));
  const homes = upTo(count).map((at) => ({ x: 14 * at, y: 60, size, extra: 0 }));
  const flights = flightsTo(homes, FLOOR, count % 2 ? 1 : -1);
  const landed = flights.map((flight) => flight(TUMBLE));
  for (const [at, die] of landed.entries()) {
    expect([isUpright(die), die.height, die.others]).toEqual([true, 0, 0]);
    expect(Math.abs(die.x - 178) + die.size / 2).toBeLessThan(170);
    expect(Math.abs(die.y - 68) + die.size / 2).toBeLessThan(48);
    for (const other of landed.slice(at + 1))
      expect(Math.max(Math.abs(die.x - other.x), Math.abs(die.y - other.y))).toBeGreaterThan(
        1.2 * die.size,
      );
    const lined = flights[at](TUMBLE + LINE_UP);
    for (const key of ["x", "y", "size"]) expect(lined[key]).toBeCloseTo(homes[at][key]);
  }
});

test("each bonus die drops in after the one that earned it", () => {
  const homes = [0, 1, 2].map((extra) => ({ x: 50 * extra, y: 60, size: 50, extra }));
  const flights = flightsTo(homes, FLOOR, 1);
  const thrownBy = (time) => flights.filter((flight) => flight(time)).length;
  const lined = TUMBLE + LINE_UP;
  expect([lined - 1, lined + 1, lined + EXTRA_DIE + 1].map(thrownBy)).toEqual([1, 2, 3]);
  expect(flights.every((flight) => isUpright(flight(lined + 2 * EXTRA_DIE)))).toBe(true);
});

function rollOf(count, extras = 0) {
  const die = (at) => ({ dice: [{ extra: at > count }], fate: "cancelled" });
  const tray = { groups: upTo(count + extras).map(die) };
  return { kind: "roll", pairsOff: true, actor: tray, opponent: tray };
}

test("a throw ends within 1.2 s, plus a few short beats, and only two dozen dice tumble", () => {
  for (const count of [1, 3, 12, 13, 100]) {
    const { end, tumbles } = beatsOf(rollOf(count), true);
    expect([end < 1200, tumbles]).toEqual([true, count <= 12]);
  }
  expect(beatsOf(rollOf(1, 9), true).end).toBeLessThan(2000);
  expect(beatsOf(rollOf(1), false).tumbles).toBe(false);
});
