import { beforeEach, expect, test } from "vitest";
import { PrefetchedOdds } from "../../src/contest/state/prefetched-odds";
import { setupOf, withOption } from "../../src/contest/state/setup";
import { HIGH_ROLL, pool, python, summaryOf } from "../helpers/services";

const levels = [0, 1].map((level) => ({ side: pool(level), dice: `${level} dice` }));
const TABLE = {
  odds: ["even", "worse", "better"],
  places: [
    [0, 1],
    [2, 0],
  ],
  actor: levels,
  opponent: levels,
};

let engine, everyday;
beforeEach(async () => {
  engine = python();
  everyday = new PrefetchedOdds(engine.ask);
  await Promise.all([everyday.fetch(HIGH_ROLL), engine.answer("everyday", TABLE)]);
});

test("a contest is found by the actor's row and the opponent's column", () => {
  const dice = { actor: "1 dice", opponent: "0 dice" };
  expect(everyday.find(setupOf(summaryOf(1, 0)))).toEqual({
    ...summaryOf(1, 0),
    odds: "better",
    dice,
  });
});

test("nothing is found for other levels, modifiers or options, or for unread text", () => {
  const setup = setupOf(summaryOf(1, 0));
  for (const change of [
    { actor: pool(2) },
    { opponent: pool(0, 1) },
    { game: withOption(setup.game, "sixes", "off") },
    { actor: { ...setup.actor, isUnread: true } },
  ])
    expect(everyday.find({ ...setup, ...change })).toBeUndefined();
});

test("it asks again only when more than the levels has changed", () => {
  void everyday.fetch(summaryOf(9, 9));
  expect(engine.asked("everyday")).toHaveLength(0);
  void everyday.fetch({ ...HIGH_ROLL, actor: pool(4, 1) });
  expect(engine.asked("everyday")).toHaveLength(1);
});
