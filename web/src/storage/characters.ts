// Named characters and opponents, with their skills.

import { computed } from "@preact/signals";
import { catalog, playable } from "../engine/catalog";
import { isTooLong } from "../ui/words";
import { Collection } from "./collection";
import type { Database } from "./database";
import { hasChanges, type Mergeable, merged, revised, type Shape } from "./merge";
import { after, type Entry, isDeleted, isText, liveItem, newId } from "./records";

/** `value` is a side as typed, so that a rank stays a rank on any die. */
export type Skill = { name: string; game: string; value: string };
export type Character = Mergeable & { name: string; skills: Skill[] };

export const isName = (text: string) => text.trim() !== "" && !isTooLong(text, catalog.longestName);

export function isSkill(skill: unknown): skill is Skill {
  const { name, game, value } = Object(skill);
  return isText(name) && isText(value) && playable.some(({ key }) => key === game);
}

export const skillKey = ({ game, name }: Omit<Skill, "value">) => `${game} ${name}`;

/** With this skill in the place of `replaced` or of its namesake, or else at the end. */
export function withSkill(skills: Skill[], added: Skill, replaced = added): Skill[] {
  const inPlace = skills.map((skill) => (skillKey(skill) === skillKey(replaced) ? added : skill));
  return [...new Map([...inPlace, added].map((skill) => [skillKey(skill), skill])).values()];
}

const SHAPE: Shape<Character> = {
  fieldsOf: ({ name, skills }) =>
    new Map([["name", name], ...skills.map((skill) => [skillKey(skill), skill.value] as const)]),
  withFields: (character, fields) => ({
    ...character,
    name: fields.get("name") ?? "",
    skills: [...fields].flatMap(([key, value]) => {
      const [game = "", ...words] = key.split(" ");
      return words.length ? [{ name: words.join(" "), game, value }] : [];
    }),
  }),
};

/** A deletion stands unless the other copy was edited after it. What it hides stays restorable. */
export function mergedCharacter(theirs: Entry<Character>, ours?: Entry<Character>) {
  if (!ours) return theirs;
  if (isDeleted(theirs)) {
    return !isDeleted(ours) && theirs.deleted > ours.updated ? { ...theirs, item: ours } : ours;
  }
  if (!isDeleted(ours)) return merged(SHAPE, ours, theirs);
  const item = ours.item ? merged(SHAPE, ours.item, theirs) : theirs;
  if (theirs.updated > ours.deleted) return item;
  return item === ours.item ? ours : { ...ours, item };
}

export class Characters extends Collection<Character> {
  readonly byName = computed(() =>
    [...this.items.value].sort((a, b) => a.name.localeCompare(b.name)),
  );

  constructor(database: Database) {
    super(database, "characters", (record) => {
      const { name, skills } = record;
      return isText(name) && hasChanges(record) && Array.isArray(skills) && skills.every(isSkill);
    });
  }

  create(name: string): string {
    const id = newId();
    this.add({ id, v: 1, name, skills: [], updated: Date.now() });
    return id;
  }

  revise(id: string, change: (now: Character) => Partial<Character>): void {
    const now = Date.now();
    this.edit([id], (entry) => {
      const item = liveItem(entry);
      return item ? revised(SHAPE, item, { ...item, ...change(item) }, now) : entry;
    });
  }

  /** Dated after its deletion, which other devices may have heard of. */
  override restore(ids: string[]): void {
    const now = Date.now();
    this.edit(ids, (entry) =>
      isDeleted(entry) && entry.item
        ? revised(SHAPE, entry.item, entry.item, after(entry.deleted, now))
        : entry,
    );
  }

  /** The deletion itself is still remembered, for the sake of older backups. */
  override deleteForGood(ids: string[]): void {
    this.edit(ids, (entry) => (isDeleted(entry) ? { ...entry, item: undefined } : entry));
  }
}
