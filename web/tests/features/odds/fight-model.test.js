import { signal } from "@preact/signals";
import { beforeEach, expect, test } from "vitest";
import {
  FightModel,
  Fights,
  OPENING_VITALS,
} from "../../../src/features/odds/whole-fight/fight-model";
import {
  contestOn,
  HIGH_ROLL,
  newServices,
  summaryOf,
  TALES,
  textsOf,
} from "../../helpers/services";

const mira = { name: "Mira", health: 9, damage: "1d" };
const troll = { name: "Troll", health: 20, damage: "2d" };
const STRIKERS = [
  { ...mira, attack: summaryOf(5, 2) },
  { ...troll, attack: summaryOf(6, 1) },
];

let engine, fight, fights;
beforeEach(async () => {
  const services = await newServices();
  engine = services.engine;
  const made = () =>
    new FightModel([contestOn(services), contestOn(services)], signal(OPENING_VITALS));
  fight = made();
  fights = new Fights(fight, made(), signal(""));
  fight.open(STRIKERS);
  for (const { contest } of engine.asked("odds"))
    await engine.answer(
      "odds",
      STRIKERS.find((it) => it.attack.actor.text === contest.actor).attack,
    );
});

test("each fighter's defense is the one that the other attacks", () => {
  expect(fight.question).toEqual({
    game: HIGH_ROLL.game,
    first: { ...mira, attack: "5d", defense: "1d" },
    second: { ...troll, attack: "6d", defense: "2d" },
  });
});

test("a swap moves each fighter's sides and vitals together", () => {
  fight.change(1, { health: 3 });
  fight.swap();
  expect(fight.attacks.flatMap(textsOf)).toEqual(["6d", "1d", "5d", "2d"]);
  expect(fight.vitals.value).toEqual([{ ...troll, health: 3 }, mira]);
});

test("a swap keeps a rank a rank, and a number a number", () => {
  fight.chooseGame("tales");
  fight.attacks[0].setText("actor", "strong");
  fight.attacks[0].setText("opponent", "+6");
  fight.swap();
  expect(textsOf(fight.attacks[1])).toEqual(["strong", "+6"]);
});

test("both attacks follow a change of game or option", () => {
  fight.chooseGame("tales");
  expect(fight.attacks.map(({ game }) => game.value.key)).toEqual(["tales", "tales"]);
  fight.chooseOption("luck", "explode");
  expect(fight.attacks.map(({ game }) => game.value.options.luck)).toEqual(["explode", "explode"]);
});

test("reopening the fight's own link keeps what is being typed", () => {
  fight.attacks[0].setText("actor", "5d +");
  expect(fights.open("a link", STRIKERS).isApart).toBe(false);
  expect(textsOf(fight.attacks[0])).toEqual(["5d +", "2d"]);
});

test.each([
  ["name", { name: "Ogre" }],
  ["health", { health: 21 }],
  ["damage", { damage: "margin" }],
  ["side", { attack: summaryOf(7, 1) }],
  ["rule", { attack: { ...summaryOf(6, 1), game: TALES.game } }],
])("a link that differs in a %s opens apart", (_, change) => {
  const before = fight.whole;
  const strikers = [STRIKERS[0], { ...STRIKERS[1], ...change }];
  expect(fights.open("a link", strikers).isApart).toBe(true);
  expect(fight.whole).toEqual(before);
  expect(fights.linked.vitals.value[1].name).toBe(strikers[1].name);
});

test("the address is still your own when it lags behind an edit", () => {
  fights.address.value = "written";
  fight.change(0, { health: 10 });
  expect(fights.open("written", STRIKERS).isApart).toBe(false);
  expect(fight.vitals.value[0].health).toBe(10);
});

test("a linked fight becomes your own, and Undo brings back the old one in its game", () => {
  fight.chooseGame("tales");
  fight.attacks[0].setText("actor", "strong");
  fights.address.value = "written";
  fights.open("a link", STRIKERS.toReversed());
  const undo = fights.adopt();
  expect(fight.attacks.flatMap(textsOf)).toEqual(["6d", "1d", "5d", "2d"]);
  expect(fight.vitals.value).toEqual([troll, mira]);
  expect(fights.address.value).toBe("");
  undo();
  expect(fight.attacks.map(({ game }) => game.value.key)).toEqual(["tales", "tales"]);
  expect([textsOf(fight.attacks[0])[0], fight.vitals.value]).toEqual(["strong", [mira, troll]]);
});

test("a character fills one fighter, and leaves the other", () => {
  const vitals = { name: "Pip", health: 4, damage: "2" };
  fight.fill(1, { ...vitals, attack: "3d", defense: "4d", attack_skill: "Knife" });
  expect(fight.attacks.flatMap(textsOf)).toEqual(["5d", "4d", "3d", "1d"]);
  expect(fight.attacks[1].setup.value.actor.skill).toBe("Knife");
  expect(fight.vitals.value).toEqual([mira, vitals]);
});

test.each([
  ["first", "attack", ["7d", "2d", "6d", "1d"], [9, 20]],
  ["first", "defense", ["5d", "2d", "6d", "7d"], [9, 20]],
  ["second", "defense", ["5d", "7d", "6d", "1d"], [9, 20]],
  ["second", "health", ["5d", "2d", "6d", "1d"], [9, 7]],
  ["second", "strikes first", ["6d", "1d", "5d", "2d"], [20, 9]],
])("evening it changes only this: %s, %s", (fighter, change, sides, healths) => {
  fight.apply({ fighter, change, to: 7 });
  expect(fight.attacks.flatMap(textsOf)).toEqual(sides);
  expect(fight.vitals.value.map(({ health }) => health)).toEqual(healths);
});
