import { expect, test } from "vitest";
import { withSavedSkills } from "../../src/contest/state/saved-skills";
import {
  asForces,
  asText,
  atLevel,
  shownValue,
  skillLabel,
  sourceOf,
} from "../../src/contest/state/side";
import { HIGH_ROLL, TALES } from "../helpers/services";

const club = { name: "Club", game: "high-roll", value: "5d" };
const grok = { id: "grok", name: "Grok", skills: [club] };
const source = sourceOf(grok, club);
const side = { ...atLevel(HIGH_ROLL.scale, 5, 0), name: "Grok", skill: "Club", source };
const following = (character, from = side) =>
  withSavedSkills(from, HIGH_ROLL.scale, () => character);

test.each([
  [4, 0, "4d", HIGH_ROLL],
  [4, -2, "4d−2", HIGH_ROLL],
  [9, 0, "strong", TALES],
  [8, 0, "+8", TALES],
])("level %i with modifier %i is written %s", (level, modifier, text, { scale }) =>
  expect(atLevel(scale, level, modifier).text).toBe(text),
);

test("a rank is known at once, and other text waits for Python", () => {
  const [rank, sum] = ["strong", "3 + 4"].map((text) => asText(TALES.scale, text));
  expect([rank.isUnread, shownValue(TALES.scale, rank)]).toEqual([false, "+9"]);
  expect([sum.isUnread, shownValue(TALES.scale, sum)]).toEqual([true, "3 + 4"]);
});

test.each([
  [1, "x + x"],
  [60, `${"x".repeat(60)} + 1 more`],
  [100, "2 forces"],
])("two forces with names of %i letters get a label that fits a link", (length, label) => {
  const force = { name: "x".repeat(length), value: "1d" };
  expect(skillLabel(asForces([force, force]))).toBe(label);
});

test("a side is untouched while its skill is unchanged or gone", () => {
  for (const character of [grok, undefined, { ...grok, skills: [] }])
    expect(following(character)).toBe(side);
});

test("a rename is followed, and keeps a level that was set by hand", () => {
  const changes = { "high-roll Club": { at: 7 }, "high-roll Maul": { at: 7 } };
  const renamed = { ...grok, skills: [{ ...club, name: "Maul" }], changes };
  expect(following(renamed, { ...side, text: "9d" })).toMatchObject({ skill: "Maul", text: "9d" });
});

test("a raised skill changes only its own part of a sum", () => {
  const forces = [
    { name: "Club", value: "5d", source },
    { name: "Rage", value: "1d" },
  ];
  const raised = { ...grok, skills: [{ ...club, value: "8d" }] };
  expect(following(raised, { ...side, ...asForces(forces) }).text).toBe("8d + 1d");
});
