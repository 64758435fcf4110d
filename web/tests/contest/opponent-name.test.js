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
const type = (name) => model.setSide("opponent", { name, isNameNew: true });

test("a saved opponent stays at their level, and is there again on the way back", () => {
  model.setSkill("opponent", BANDIT);
  model.setLevel("opponent", 3, 1);
  expect(who()).toBe("Bandit Brawl");
  for (const level of [4, 5]) model.setLevel("opponent", level);
  expect([who(), model.setup.value.opponent.source]).toEqual(["", undefined]);
  model.setLevel("opponent", 3);
  expect([who(), model.setup.value.opponent.source]).toEqual(["Bandit Brawl", BANDIT]);
});

test("after another roll, the name returns only when asked for", () => {
  model.setSkill("opponent", BANDIT);
  model.setLevel("opponent", 5);
  model.afterRoll();
  model.setLevel("opponent", 3);
  expect(who()).toBe("");
  model.bringNameBack("opponent");
  model.setLevel("opponent", 6);
  expect(who()).toBe("Bandit Brawl");
});

test("a typed name waits for its level, and is tied to it by a roll", () => {
  type("Locked door");
  model.setLevel("opponent", 7);
  expect(who()).toBe("Locked door");
  model.afterRoll();
  model.setLevel("opponent", 2);
  expect(who()).toBe("");
  model.bringNameBack("opponent");
  expect(who()).toBe("Locked door");
});

test("a table's cell keeps the actor's name, and Undo the opponent's", () => {
  for (const role of ["actor", "opponent"]) model.setSkill(role, BANDIT);
  model.loadLevels({ actor: pool(6), opponent: pool(6) });
  expect([who("actor"), who()]).toEqual(["Bandit Brawl", ""]);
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
