import { beforeEach, expect, test } from "vitest";
import { contestOn, newServices, pool } from "../helpers/services";

const BANDIT = {
  id: "b",
  name: "Bandit",
  skill: { name: "Brawl", game: "high-roll", value: "3d" },
};

let model;
beforeEach(async () => {
  model = contestOn(await newServices());
});

const who = (role = "opponent") => {
  const { name, skill } = model.setup.value[role];
  return `${name} ${skill}`.trim();
};
const type = (name) => model.setSide("opponent", { name });

test("a typed name and skill stay at any level, before a roll and after", () => {
  model.setSide("opponent", { name: "Locked door", skill: "Oak" });
  model.setLevel("opponent", 7);
  expect(who()).toBe("Locked door Oak");
  model.afterRoll();
  model.setLevel("opponent", 2);
  expect(who()).toBe("Locked door Oak");
});

test("a saved opponent keeps their name, and has their skill only at its level", () => {
  model.setSkill("opponent", BANDIT);
  model.setLevel("opponent", 3, 1);
  expect(who()).toBe("Bandit Brawl");
  model.setLevel("opponent", 5, 0);
  expect(who()).toBe("Bandit");
  model.afterRoll();
  model.setLevel("opponent", 3);
  expect(who()).toBe("Bandit Brawl");
  model.setText("opponent", "9d");
  expect(who()).toBe("Bandit");
});

test("a table's cell keeps both names, and Undo brings the opponent's skill back", () => {
  for (const role of ["actor", "opponent"]) model.setSkill(role, BANDIT);
  model.loadLevels({ actor: pool(6), opponent: pool(6) });
  expect([who("actor"), who()]).toEqual(["Bandit Brawl", "Bandit"]);
  model.undo();
  expect(who()).toBe("Bandit Brawl");
});

test("a name stays with its own game", () => {
  type("Troll");
  model.returnTo("tales");
  expect(who()).toBe("");
  model.returnTo("high-roll");
  expect(who()).toBe("Troll");
});

test("a typed name that a saved skill replaced can be brought back", () => {
  type("Troll");
  model.setSkill("opponent", BANDIT);
  model.bringNameBack("opponent");
  expect([who(), model.setup.value.opponent.source]).toEqual(["Troll", undefined]);
});
