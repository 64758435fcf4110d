import { afterEach, describe, expect, test, vi } from "vitest";
import { EXTRA_DIE, LINE_UP, planThrow, TUMBLE } from "../../src/dice/animation/beats";
import { flightsTo, LANDED } from "../../src/dice/animation/flight";
import { figureOf } from "../../src/dice/shapes/figure";
import { dot, solidOf, turnAbout } from "../../src/dice/shapes/solids";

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

  test("at rest shows its first facet most, which bears the number thrown", () => {
    const best = figureOf(sides).facets.reduce((a, b) => (b.facing > a.facing ? b : a));
    expect(best.place).toBe(0);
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
const LINED = TUMBLE + LINE_UP;
const pick = (choices) => choices[Math.floor(Math.random() * choices.length)];

/** A tray's dice as the page lays them out: a pile of merged sixes, and then columns that wrap. */
function homesOn(floor, count) {
  const extras = pick([0, 0, 1, 2, 5].filter((some) => some < count));
  const merged = extras ? count - 1 : pick([0, 0, 2, 3, 5, 8].filter((some) => some <= count));
  const rows = merged > 4 ? 2 : 1;
  const [across, small] = [Math.ceil(merged / rows), rows > 1 ? 0.55 : 0.82];
  const pile = across * small + pick([0, 0.08, 1.5]);
  const fits = [1, 2, 3].map((down) => {
    const wide = Math.max(Math.ceil((pile + count - merged) / down) + down - 1, pile);
    return Math.min(floor.width / wide, (0.94 * floor.height) / down, 136);
  });
  const slot = Math.max(...fits);
  const homes = [];
  function place(left, top, width) {
    const [x, y] = [floor.x + (left + width / 2) * slot, floor.y + (top + width / 2) * slot];
    const extra = Math.max(homes.length + 1 - (count - extras), 0);
    homes.push({ x, y, size: width * slot, extra });
  }
  for (let at = 0; at < merged; at++)
    place((at % across) * small, Math.floor(at / across) * small, small);
  let [left, top] = [pile, 0.1];
  while (homes.length < count) {
    if ((left + 1) * slot > floor.width + 1e-6) [left, top] = [0, top + 1];
    place(left++, top, 1);
  }
  return homes;
}

const cornersOf = ({ x, y, size, spin }) =>
  [1, 3, 5, 7].map((eighth) => {
    const angle = spin + (eighth * Math.PI) / 4;
    return [x + size * Math.SQRT1_2 * Math.cos(angle), y + size * Math.SQRT1_2 * Math.sin(angle)];
  });

/** How far two squares are pushed into each other, which is 0 or less if they are apart. */
function overlapOf(one, other) {
  const angles = [one.spin, other.spin].flatMap((spin) => [spin, spin + Math.PI / 2]);
  const depths = angles.map((angle) => {
    const [ours, theirs] = [one, other].map((die) =>
      cornersOf(die).map(([x, y]) => x * Math.cos(angle) + y * Math.sin(angle)),
    );
    const ends = [Math.max(...ours), Math.max(...theirs)];
    return Math.min(...ends) - Math.max(Math.min(...ours), Math.min(...theirs));
  });
  return Math.min(...depths);
}

const deepestOverlap = (dice) =>
  Math.max(0, ...dice.flatMap((die, at) => dice.slice(0, at).map((it) => overlapOf(die, it))));

test.each(upTo(24))("%i dice never overlap from landing to standing in line", (count) => {
  seed(count * 7919);
  const floors = [FLOOR, { ...FLOOR, height: 44 }, { x: 18, y: 40, width: 750, height: 220 }];
  for (const floor of floors) {
    const homes = homesOn(floor, count);
    const flights = flightsTo(homes, floor, pick([1, -1]));
    const end = LINED + 3 * EXTRA_DIE;
    for (let time = LANDED; time < end; time += time < LINED ? 15 : 130) {
      // A bonus die is above the rest until it lands.
      const poses = flights.map((flight) => flight(time));
      const landed = poses.filter((pose, at) => !homes[at].extra || pose?.height === 0);
      expect(deepestOverlap(landed)).toBeLessThan(0.11);
    }
    for (const [at, flight] of flights.entries())
      for (const [key, value] of Object.entries({ ...homes[at], height: 0, roll: 0, spin: 0 }))
        if (key !== "extra") expect(flight(end)[key]).toBeCloseTo(value);
  }
});

test.each([2, 4, 6, 12])(
  "%i dice land face up in their tray, and away from their line",
  (count) => {
    seed(count * 104_729);
    const size = Math.min(340 / Math.min(count, 7), 90);
    const homes = upTo(count).map((_, at) => {
      const [column, row] = [at % 7, count > 7 ? Math.floor(at / 7) - 0.5 : 0];
      return { x: 8 + (column + 0.5) * size, y: 68 + row * size, size, extra: 0 };
    });
    const strays = upTo(10).flatMap(() =>
      flightsTo(homes, FLOOR, 1).map((flight, at) => {
        const die = flight(TUMBLE);
        expect([die.roll, die.height]).toEqual([0, 0]);
        expect(Math.abs(die.x - 178) + die.size / 2).toBeLessThan(170);
        expect(Math.abs(die.y - 68) + die.size / 2).toBeLessThan(48);
        return Math.hypot(die.x - homes[at].x, die.y - homes[at].y) / size;
      }),
    );
    expect(strays.reduce((sum, stray) => sum + stray) / strays.length).toBeGreaterThan(0.15);
  },
);

test("each bonus die drops in after the one that earned it", () => {
  const homes = [0, 1, 2].map((extra) => ({ x: 50 * extra, y: 60, size: 50, extra }));
  const flights = flightsTo(homes, FLOOR, 1);
  const thrownBy = (time) => flights.filter((flight) => flight(time)).length;
  expect([LINED - 1, LINED + 1, LINED + EXTRA_DIE + 1].map(thrownBy)).toEqual([1, 2, 3]);
});

function rollOf(count, extras = 0) {
  const die = (at) => ({ dice: [{ extra: at > count }], fate: "cancelled" });
  const tray = { groups: upTo(count + extras).map(die) };
  return { kind: "roll", pairsOff: true, actor: tray, opponent: tray };
}

const lengthOf = ({ beats }) => beats.reduce((sum, { length }) => sum + length, 0);

test("a throw ends within 1.2 s, plus a few short beats, and only two dozen dice tumble", () => {
  for (const count of [1, 3, 12, 13, 100]) {
    const plan = planThrow(rollOf(count), true);
    expect([lengthOf(plan) < 1200, plan.tumbles]).toEqual([true, count <= 12]);
  }
  expect(lengthOf(planThrow(rollOf(1, 9), true))).toBeLessThan(2000);
  expect(planThrow(rollOf(1), false).tumbles).toBe(false);
});

test.each([
  [true, true, "turn 2, turn 1 Rain, turn 0 Mud, tumble 0, read 0"],
  [false, true, "tumble 2, count 2, count 1 Rain, count 0 Mud, read 0"],
  [true, false, "tumble 2, count 2, count 1, count 0, read 0"],
])("only a hidden pool's forces come before its dice: %s, %s", (pairsOff, wasHidden, expected) => {
  const contest = { actor: {}, opponent: { forces: [{ name: "Rain" }, { name: "Mud" }] } };
  const { beats } = planThrow({ ...rollOf(3), pairsOff, contest }, true, wasHidden);
  const said = beats.map((it) => `${it.name} ${it.waiting.length} ${it.turned?.name ?? ""}`.trim());
  expect(said.join(", ")).toBe(expected);
});
