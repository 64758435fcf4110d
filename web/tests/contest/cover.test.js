import { beforeEach, expect, test } from "vitest";
import { Roller } from "../../src/contest/rolling/roller";
import { PlayModel } from "../../src/features/play/play-model";
import { Refusal } from "../../src/python/api";
import { contestOn, newServices, rollOf, summaryOf, TALES, textsOf } from "../helpers/services";

let engine, play, contest;
beforeEach(async () => {
  const services = await newServices();
  engine = services.engine;
  contest = contestOn(services);
  play = new PlayModel(services, new Roller(services), contest);
  await rolled();
  contest.setSide("opponent", { name: "Troll" });
  play.cover();
});

const rolled = () => Promise.all([play.roll(), engine.answer("roll", rollOf("a"))]);

test("covering clears the last roll, and the cover stays until the dice are thrown", async () => {
  expect(play.onFelt.value).toBeNull();
  await Promise.all([play.plainThrow("2d", "", null), engine.answer("throw", rollOf("p"))]);
  await Promise.allSettled([play.roll(), engine.refuse("roll", new Refusal("No.", "actor", ""))]);
  const rolling = play.roll();
  expect(contest.isCovered.value).toBe(true);
  await Promise.all([rolling, engine.answer("roll", rollOf("b"))]);
  expect(contest.isCovered.value).toBe(false);
  play.chooseGame("tales");
  expect(contest.isCovered.value).toBe(false);
});

test("a swap cannot bring the opponent out", () => {
  contest.swap();
  expect(textsOf(contest)).toEqual(["4d", "3d"]);
});

test("a roll in the other game leaves the secret covered", async () => {
  play.chooseGame("tales");
  expect(contest.isCovered.value).toBe(true);
  await rolled();
  expect([contest.isCovered.value, contest.hides({ name: "Troll" })]).toEqual([false, true]);
  play.chooseGame("high-roll");
  expect(contest.isCovered.value).toBe(true);
});

test.each([summaryOf(8, 8), TALES])("Undo brings a secret back covered", async (other) => {
  play.take(other);
  await rolled();
  play.undo();
  expect([textsOf(contest), contest.isCovered.value]).toEqual([["4d", "3d"], true]);
});

test("covering leaves no Undo that would take the cover off", () => {
  contest.uncover();
  play.take(summaryOf(8, 8));
  play.cover();
  expect(contest.canUndo.value).toBe(false);
});
