import { expect, test } from "vitest";
import {
  inputOf,
  isSameGame,
  labelsOf,
  likenessOf,
  setupOf,
  withOption,
} from "../../src/contest/state/setup";
import { HIGH_ROLL, pool } from "../helpers/services";

const LABELS = { actor: "Mira", opponent: "Troll", actor_skill: "Bow", opponent_skill: "Hide" };

test("a contest and its labels go through the controls whole", () => {
  const setup = setupOf({ ...HIGH_ROLL, actor: pool(5, 2) }, LABELS);
  expect(inputOf(setup)).toEqual({ game: HIGH_ROLL.game, actor: "5d+2", opponent: "3d" });
  expect(labelsOf(setup, "Dusk")).toEqual({ ...LABELS, note: "Dusk" });
});

test("setups are alike only if they would make the same roll", () => {
  const setup = setupOf(HIGH_ROLL);
  const withActor = (change) => likenessOf({ ...setup, actor: { ...setup.actor, ...change } });
  expect(withActor({ formerForces: [] })).toBe(likenessOf(setup));
  for (const change of [{ name: "Mira" }, { skill: "Bow" }, { text: "5d" }])
    expect(withActor(change)).not.toBe(likenessOf(setup));
});

test("games differ by any option, and changing one leaves the original alone", () => {
  const { game } = HIGH_ROLL;
  const changed = withOption(game, "sides", 8);
  expect([game.options.sides, isSameGame(game, changed)]).toEqual([6, false]);
  expect(isSameGame(game, withOption(changed, "sides", 6))).toBe(true);
  expect(isSameGame(game, { ...game, key: "tales" })).toBe(false);
});
