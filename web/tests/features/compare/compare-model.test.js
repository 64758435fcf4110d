import { expect, test } from "vitest";
import { withOption } from "../../../src/contest/state/setup";
import { CompareModel } from "../../../src/features/compare/compare-model";
import { bare } from "../../../src/features/compare/comparison";
import { mechanicOf } from "../../../src/python/catalog";
import { HIGH_ROLL, newServices, pool, TALES, textsOf } from "../../helpers/services";

const TENS = withOption(HIGH_ROLL.game, "sides", 10);
const force = (level) => ({ text: `+${level}`, level, modifier: 0 });

/** As Python would answer, but for the odds. */
function summary(game, actor, opponent) {
  const side = game.key === "tales" ? force : pool;
  return { ...mechanicOf(game.key).opening, game, actor: side(actor), opponent: side(opponent) };
}
const contest = (...given) => bare(summary(...given));

function point(game, advantage) {
  const step = game.key === "tales" ? game.options.sides / 2 : 1;
  const typical = game.key === "tales" ? 2 * step : 3;
  const level = (steps) => typical + Math.max(steps, 0) * step;
  return summary(game, level(advantage), level(-advantage));
}

async function opened(kept = {}) {
  const services = await newServices();
  services.memory.take = (name, place) => kept[place]?.[name] ?? null;
  const compare = new CompareModel(services);
  const { engine } = services;
  compare.follow();
  function derive() {
    const { left, right } = compare.question;
    const points = [-3, 0, 1, 3].map((advantage) => ({
      advantage,
      left: point(left, advantage),
      right: point(right, advantage),
    }));
    compare.takeCurves({ points });
  }
  derive();
  const sides = () => compare.contests.value?.map((it) => `${it.actor.text} v ${it.opponent.text}`);
  return { compare, engine, derive, sides };
}

test("the advantage holds through a change of game, and nothing is shared meanwhile", async () => {
  const { compare, derive, sides } = await opened();
  compare.slideTo(-3);
  compare.chooseGame(1, "high-roll");
  compare.chooseOption(1, "sides", 10);
  expect([sides(), compare.isSettled.value]).toEqual([undefined, false]);
  derive();
  expect(sides()).toEqual(["3d v 6d", "3d v 6d"]);
  expect(compare.columns[1].summary.value.game).toEqual(TENS);
});

test("the slider asks Python nothing, and the charts wait for it to rest", async () => {
  const { compare, engine } = await opened();
  compare.slideTo(3);
  expect(compare.columns[1].summary.value.actor.text).toBe("+15");
  expect(engine.asked("odds")).toEqual([]);
  expect(compare.rested.value[1].actor.text).toBe("+9");
  await expect.poll(() => compare.rested.value[1].actor.text).toBe("+15");
});

test("an adjusted side is kept once Python accepts it, and typing is left alone", async () => {
  const { compare, engine, sides } = await opened();
  compare.setApart();
  compare.columns[1].setText("actor", "lots");
  await engine.refuse("odds", new Error("Not a force"));
  compare.columns[0].setLevel("actor", 9);
  await engine.answer("odds", summary(HIGH_ROLL.game, 9, 3));
  expect(sides()).toEqual(["9d v 3d", "+9 v +6"]);
  expect([textsOf(compare.columns[1])[0], compare.isSettled.value]).toEqual(["lots", false]);
  compare.likeForLike();
  expect([sides(), compare.isSettled.value]).toEqual([["4d v 3d", "+9 v +6"], true]);
  compare.undo();
  expect([sides()[0], textsOf(compare.columns[0])[0]]).toEqual(["9d v 3d", "9d"]);
});

test("sides set apart survive an option, but not other ranks", async () => {
  const { compare, derive, sides } = await opened();
  compare.useMatch(contest(TALES.game, 7, 6));
  compare.chooseOption(1, "luck", "none");
  expect(sides()).toEqual(["4d v 3d", "+7 v +6"]);
  expect(compare.columns[1].game.value.options.luck).toBe("none");
  compare.chooseOption(1, "sides", 20);
  derive();
  expect([compare.isApart.value, sides()[1]]).toEqual([false, "+30 v +20"]);
  compare.undo();
  expect([compare.isApart.value, sides()[1]]).toEqual([true, "+7 v +6"]);
});

test("a note goes only with the contests that it was written about", async () => {
  const { compare, derive } = await opened();
  compare.setNote("Why");
  compare.slideTo(3);
  expect([compare.note.value, compare.earlierNote.value]).toEqual(["", "Why"]);
  compare.slideTo(1);
  expect(compare.note.value).toBe("Why");
  compare.chooseOption(0, "sides", 10);
  derive();
  expect(compare.note.value).toBe("");
});

test("a link opens with its own contests and note, and Undo brings back the user's", async () => {
  const { compare, derive, sides } = await opened();
  compare.setNote("Mine");
  const [left, right] = [contest(HIGH_ROLL.game, 4, 3), contest(TENS, 10, 9)];
  compare.open({ left, right, advantage: null, note: "Theirs" });
  expect([sides(), compare.note.value]).toEqual([["4d v 3d", "10d v 9d"], "Theirs"]);
  compare.open({ left, right: contest(TENS, 4, 3), advantage: 1, note: "" });
  derive();
  expect([sides()[1], compare.isApart.value, compare.note.value]).toEqual(["4d v 3d", false, ""]);
  compare.undo();
  derive();
  expect([sides()[1], compare.note.value]).toEqual(["+9 v +6", "Mine"]);
});

test("a reload on the view's own link offers no Undo", async () => {
  const { compare } = await opened();
  compare.slideTo(3);
  compare.setNote("Mine");
  const [left, right] = compare.contests.value.map(bare);
  compare.open({ left, right, advantage: 3, note: "Mine" });
  expect(compare.canUndo.value).toBe(false);
});

test("an earlier release's comparison is taken up, and this tab's own comes first", async () => {
  const kept = (ours, theirs) => ({
    left: { summary: summary(HIGH_ROLL.game, ...ours) },
    right: { summary: summary(TALES.game, ...theirs), byGame: { "high-roll": { game: TENS } } },
    "compare note": "Old",
  });
  const localStorage = kept([3, 6], [6, 15]);
  const alike = (await opened({ localStorage })).compare;
  expect([alike.isApart.value, alike.advantage.value, alike.note.value]).toEqual([
    false,
    -3,
    "Old",
  ]);
  alike.chooseGame(1, "high-roll");
  expect(alike.games.value[1]).toEqual(TENS);
  const { compare, sides } = await opened({ localStorage, sessionStorage: kept([3, 6], [9, 6]) });
  expect([compare.isApart.value, sides()]).toEqual([true, ["3d v 6d", "+9 v +6"]]);
});
