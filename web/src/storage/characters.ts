// Named characters and opponents, with their skills.

import { computed } from "@preact/signals";
import { catalog, playable } from "../engine/catalog";
import { askToPersist } from "../offline/device";
import { isTooLong } from "../ui/words";
import { Collection, isText, isTime, type Stored } from "./collection";
import { newId } from "./database";

/** `value` is a side as typed, so that a rank stays a rank on any die. */
export type Skill = { name: string; game: string; value: string };
export type Character = Stored & { name: string; skills: Skill[]; updated: number };

function isSkill(skill: unknown): boolean {
  const { name, game, value } = Object(skill);
  return isText(name) && isText(value) && playable.some(({ key }) => key === game);
}

export const characters = new Collection<Character>(
  "characters",
  ({ name, skills, updated }) =>
    isText(name) && isTime(updated) && Array.isArray(skills) && skills.every(isSkill),
);

export const byName = computed(() =>
  [...characters.items.value.values()].sort((a, b) => a.name.localeCompare(b.name)),
);

export const isName = (text: string) => text.trim() !== "" && !isTooLong(text, catalog.longestName);

export const isSameSkill = (a: Skill, b: Skill) => a.name === b.name && a.game === b.game;

/** With these skills added. Each replaces one of the same name and game, in its place. */
export function withSkills(skills: Skill[], added: Skill[]): Skill[] {
  return [
    ...skills.map((old) => added.find((skill) => isSameSkill(skill, old)) ?? old),
    ...added.filter((skill) => !skills.some((old) => isSameSkill(skill, old))),
  ];
}

export function addCharacter(name: string): string {
  const id = newId();
  void characters.save([{ id, v: 1, name, skills: [], updated: Date.now() }]);
  void askToPersist();
  return id;
}

export function editCharacter(id: string, change: (now: Character) => Partial<Character>) {
  return characters.edit(id, (now) => ({ ...now, ...change(now), updated: Date.now() }));
}
