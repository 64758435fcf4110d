import { signal } from "@preact/signals";
import { beforeEach, expect, test } from "vitest";
import { findSecrets } from "../../src/cast/secrets";
import { Roller } from "../../src/contest/rolling/roller";
import { ContestModel } from "../../src/contest/state/contest-model";
import { openingState } from "../../src/contest/state/contest-state";
import { followCover } from "../../src/contest/state/covering";
import { sourceOf } from "../../src/contest/state/side";
import { PlayModel } from "../../src/features/play/play-model";
import { Refusal } from "../../src/python/api";
import { Cover } from "../../src/services/cover";
import { boardOf, later, record } from "../helpers/devices";
import { HIGH_ROLL, newServices, rollOf, settled, summaryOf, textsOf } from "../helpers/services";

let services, engine, cover, play, contest;

/** Play as another tab of the same device has it. */
function playFrom(kept = openingState(HIGH_ROLL)) {
  const state = signal(kept);
  const model = new PlayModel(
    services,
    new Roller(services),
    new ContestModel(services, state, true),
  );
  followCover(cover, state, model.onFelt);
  return model;
}

beforeEach(async () => {
  services = await newServices();
  ({ engine, cover } = services);
  cover.finder.value = findSecrets(services);
  play = playFrom();
  contest = play.contest;
  await rolled();
  contest.setLevel("opponent", 7);
  contest.setSide("opponent", { name: "Troll", skill: "Hide" });
  play.cover();
});

function rolled(roll = rollOf("a")) {
  later();
  return Promise.all([play.roll(), engine.answer("roll", roll)]);
}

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

test("the contest tells a view only the opponent's name, and the roll gets all of it", async () => {
  const { setup, summary, rested } = contest;
  expect(JSON.stringify([setup, summary, rested])).not.toMatch(/7d|"level":7|Hide/);
  expect(setup.value.opponent.name).toBe("Troll");
  contest.swap();
  contest.setSide("opponent", setup.value.opponent);
  play.take(summaryOf(8, 8));
  const [, asked] = await rolled();
  expect([asked.contest.opponent, asked.labels.opponent_skill]).toEqual(["7d", "Hide"]);
});

test("a tie that must be thrown again lifts nothing, and shows no dice", async () => {
  await rolled({ ...rollOf("tie"), throwAgain: true });
  expect([contest.isCovered.value, play.onFelt.value]).toEqual([true, null]);
  expect(services.storage.rolls.items.value).toEqual([]);
  await rolled();
  expect(services.storage.rolls.items.value).toHaveLength(3);
});

test("a roll in the other game leaves the secret covered", async () => {
  play.chooseGame("tales");
  expect(contest.isCovered.value).toBe(true);
  await rolled();
  expect([contest.isCovered.value, cover.isOn.value]).toEqual([false, true]);
  play.chooseGame("high-roll");
  expect(contest.isCovered.value).toBe(true);
});

test("another tab rolls against the covered opponent, and can go back to its own", async () => {
  play = playFrom({ ...openingState(summaryOf(5, 2)), isUntouched: false });
  play.contest.setLevel("actor", 6);
  const [, asked] = await rolled();
  expect([asked.contest.actor, asked.contest.opponent]).toEqual(["6d", "7d"]);
  expect(contest.isCovered.value).toBe(false);
  play.undo();
  expect(textsOf(play.contest)).toEqual(["5d", "2d"]);
});

test("a contest that the last release covered stays covered", () => {
  cover.liftOpponent();
  play = playFrom({ ...openingState(summaryOf(5, 9)), covered: ["high-roll", "tales"] });
  expect(play.contest.isCovered.value).toBe(true);
  cover.liftOpponent();
  expect(textsOf(play.contest)).toEqual(["5d", "9d"]);
});

test.each(["sessionStorage", "localStorage"])(
  "foes covered in the last release's %s stay so",
  (at) => {
    const take = (name, place) => name === "foes covered" && place === at;
    const { memory, storage, notices } = services;
    expect(new Cover({ ...memory, take }, storage, notices).scope.value).toBe("foes covered ");
  },
);

/** Mira is in a scene's party and the Ogre is its foe. The Lich is in no scene yet. */
async function withFoesCovered(beforehand = () => {}) {
  const { characters, scenes } = services.storage;
  const skills = [{ name: "Club", game: "high-roll", value: "9d" }];
  const [mira, ogre] = ["Mira", "Ogre", "Lich"].map((name) => characters.create({ name, skills }));
  const stored = { game: HIGH_ROLL.game, name: "Ford", cast: [], log: [[]], undone: [] };
  scenes.create(stored, boardOf(stored));
  await beforehand(characters.get(ogre));
  later();
  cover.coverFoes();
  expect(characters.items.value).toEqual([]);
  await engine.answer("scene_teams", { party: [mira], foes: [ogre], foeNames: ["Ogre"] });
}

const namesShown = () => services.storage.characters.byName.value.map(({ name }) => name);

test("a roll in Play never uncovers the foes, and a backup waits for them", async () => {
  await withFoesCovered();
  await rolled();
  expect([contest.isCovered.value, namesShown()]).toEqual([false, ["Mira"]]);
  expect(() => services.storage.file()).toThrow("lift the cover");
  await expect(services.storage.import({})).rejects.toThrow("lift the cover");
  cover.liftFoes();
  expect(namesShown()).toEqual(["Lich", "Mira", "Ogre"]);
});

test("a foe's rolls are known by id after a rename, and their side in Play is put away", async () => {
  const { characters, rolls } = services.storage;
  cover.liftOpponent();
  await withFoesCovered(async (ogre) => {
    characters.revise(ogre.id, () => ({ name: "Brute" }));
    contest.setSkill("opponent", sourceOf(characters.get(ogre.id), ogre.skills[0]));
    await rolled(rollOf("against the foe", { title: "4d v Brute's Club 9d" }));
    characters.revise(ogre.id, () => ({ name: "Ogre" }));
    rolls.follow([{ id: "0123456789abcdef0123", record: record("in a scene") }], []);
  });
  expect(rolls.items.value.map(({ link }) => link)).toEqual(["a"]);
  expect([textsOf(contest), play.onFelt.value]).toEqual([["4d", "3d"], null]);
  cover.liftFoes();
  await settled();
  expect([textsOf(contest), rolls.items.value.length]).toEqual([["4d", "9d"], 3]);
  expect(play.onFelt.value.roll.record.link).toBe("against the foe");
});
