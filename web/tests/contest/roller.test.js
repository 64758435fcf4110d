import { signal } from "@preact/signals";
import { beforeEach, expect, test } from "vitest";
import { Roller } from "../../src/contest/rolling/roller";
import { Refusal } from "../../src/python/api";
import { BUILD } from "../../src/python/catalog";
import { contestOn, newServices, rollOf, settled } from "../helpers/services";

let engine, storage, notices, feedback, roller, model;
beforeEach(async () => {
  const services = await newServices();
  ({ engine, storage, notices, feedback } = services);
  [roller, model] = [new Roller(services), contestOn(services)];
});

const tap = () => roller.contest(model, () => "").catch(roller.explain);
const rolled = async (rolling) =>
  (await Promise.all([rolling, engine.answer("roll", rollOf("r"))]))[0];
const told = () => notices.shown.value.map(({ text }) => text);

test("the same dice twice are two rolls, each found by its mark", async () => {
  const both = [await rolled(tap()), await rolled(tap())];
  expect(both.map(({ serial, isFirst }) => [serial, isFirst])).toEqual([
    [1, true],
    [2, false],
  ]);
  const found = both.map(({ roll }) => storage.rolls.find("r", roll.mark));
  expect(found.reverse()).toEqual(storage.rolls.newestFirst.value);
});

test("taps before Python is ready make one roll, of the sides as they are by then", async () => {
  engine.status.value = { state: "loading" };
  void [tap(), tap(), tap()];
  model.setLevel("actor", 7);
  await settled();
  expect([roller.isWaiting.value, engine.asked("roll")]).toEqual([true, []]);
  engine.status.value = { state: "ready" };
  await settled();
  expect(engine.asked("roll").map(({ contest }) => contest.actor)).toEqual(["7d"]);
  expect([roller.isWaiting.value, told()]).toEqual([false, []]);
});

test("taps while Python is slow to answer make one roll, and the next tap makes another", async () => {
  const first = tap();
  await settled();
  await Promise.all([tap(), tap()]);
  expect(engine.asked("roll")).toHaveLength(1);
  await rolled(first);
  expect([storage.rolls.items.value.length, told()]).toEqual([1, []]);
  expect((await rolled(tap())).serial).toBe(2);
});

test("a roll that fails says why, and keeps nothing", async () => {
  await Promise.all([tap(), engine.refuse("roll", new Refusal("Too many.", "opponent", ""))]);
  expect(told()).toEqual(["Not rolled. Check the opponent's side."]);
  engine.status.value = { state: "failed", canRetry: false };
  await tap();
  expect([told(), storage.rolls.items.value]).toEqual([
    ["Not rolled. The dice could not start."],
    [],
  ]);
});

test("a trial is silent and stays out of the history, and play is heard if wanted", async () => {
  storage.settings.choose("sound", true);
  await rolled(roller.trial(model.setup.value));
  expect([feedback.clatter.mock.calls, storage.rolls.items.value]).toEqual([[], []]);
  await roller.throwWith(async () => {});
  expect(feedback.clatter).toHaveBeenCalledOnce();
  expect(feedback.vibrate).not.toHaveBeenCalled();
});

test.each([false, true])(
  "an older build's roll is redrawn, unless overtaken (%s)",
  async (isOvertaken) => {
    const table = signal({ build: "older", roll: { ...rollOf("old"), mark: "abcde" } });
    roller.follow(table);
    expect(table.value).toBeNull();
    const newer = { build: BUILD, roll: rollOf("new") };
    if (isOvertaken) table.value = newer;
    const redrawn = rollOf("old", { verdict: "Redrawn" });
    expect(await engine.answer("open", redrawn)).toEqual({ link: "old" });
    expect(table.value).toEqual(
      isOvertaken ? newer : { build: BUILD, roll: { ...redrawn, mark: "abcde" } },
    );
  },
);
