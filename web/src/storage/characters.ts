// Named characters and opponents, with their skills.

import { computed } from "@preact/signals";
import type { Member } from "../engine/api";
import { catalog, playable } from "../engine/catalog";
import { isTooLong } from "../ui/words";
import { Collection } from "./collection";
import type { Database } from "./database";
import { hasChanges, type Mergeable, merged, revised, type Shape } from "./merge";
import { after, type Entry, isDeleted, isText, liveItem, newId } from "./records";

/** `value` is a side as typed, so that a rank stays a rank on any die. */
export type Skill = { name: string; game: string; value: string; damage?: string };
export type Character = Mergeable & { name: string; skills: Skill[]; health?: number };

export const isName = (text: string) => text.trim() !== "" && !isTooLong(text, catalog.longestName);

export const isHealth = (value: unknown): value is number =>
  Number.isInteger(value) && Number(value) >= 1 && Number(value) <= catalog.mostHealth;

export function isSkill(skill: unknown): skill is Skill {
  const { name, game, value, damage = "" } = Object(skill);
  return [name, value, damage].every(isText) && playable.some(({ key }) => key === game);
}

export const skillKey = ({ game, name }: Pick<Skill, "game" | "name">) => `${game} ${name}`;

/** With this skill in the place of `replaced` or of its namesake, or else at the end. */
export function withSkill(skills: Skill[], added: Skill, replaced = added): Skill[] {
  const inPlace = skills.map((skill) => (skillKey(skill) === skillKey(replaced) ? added : skill));
  return [...new Map([...inPlace, added].map((skill) => [skillKey(skill), skill])).values()];
}

const damageKey = (skill: Pick<Skill, "game" | "name">) => `damage ${skillKey(skill)}`;

/** Health and damage came with version 3. */
export const needsVersion3 = ({ health, skills, changes = {} }: Member & Partial<Mergeable>) =>
  Boolean(health) ||
  skills.some(({ damage }) => damage) ||
  Object.keys(changes).some((key) => /^(health$|damage )/.test(key));

const fieldsOf = ({ name, skills, health }: Member) =>
  new Map([
    ["name", name],
    ...skills.map((skill) => [skillKey(skill), skill.value] as const),
    ...skills.flatMap((skill) => (skill.damage ? [[damageKey(skill), skill.damage] as const] : [])),
    ...(health ? [["health", `${health}`] as const] : []),
  ]);

const SHAPE: Shape<Character> = {
  fieldsOf,
  withFields({ health: _, ...character }, fields) {
    const skills = [...fields].flatMap(([key, value]) => {
      const [game = "", ...words] = key.split(" ");
      if (!words.length || game === "damage") return [];
      const skill = { name: words.join(" "), game, value };
      const damage = fields.get(damageKey(skill));
      return [damage ? { ...skill, damage } : skill];
    });
    const health = Number(fields.get("health"));
    const made = {
      ...character,
      name: fields.get("name") ?? "",
      skills,
      ...(health ? { health } : {}),
    };
    return needsVersion3(made) ? { ...made, v: 3 } : made;
  },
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

const byName = new Intl.Collator(undefined, { numeric: true });

export class Characters extends Collection<Character> {
  readonly byName = computed(() =>
    [...this.items.value].sort((a, b) => byName.compare(a.name, b.name)),
  );

  constructor(database: Database) {
    super(database, "characters", (record) => {
      const { name, skills, health = 1 } = record;
      return (
        isText(name) &&
        isHealth(health) &&
        hasChanges(record) &&
        Array.isArray(skills) &&
        skills.every(isSkill)
      );
    });
  }

  create(member: Member): string {
    const id = newId();
    this.add({ ...member, id, v: needsVersion3(member) ? 3 : 1, updated: Date.now() });
    return id;
  }

  /** The character who is the same as this in every way. */
  twinOf(member: Member): Character | undefined {
    const likeness = (of: Member) => JSON.stringify([...fieldsOf(of)].sort());
    return this.items.value.find((each) => likeness(each) === likeness(member));
  }

  /** Adds those who are not here already. Gives everyone's id. */
  adopt(members: Member[]): { ids: string[]; added: number } {
    const twins = members.map((member) => this.twinOf(member));
    const ids = members.map((member, at) => twins[at]?.id ?? this.create(member));
    return { ids, added: twins.filter((twin) => !twin).length };
  }

  /** A copy, under the next number that is free. */
  duplicate({ name, skills, health }: Character): string {
    const stem = [...name.replace(/ \d+$/, "")].slice(0, catalog.longestName - 4).join("");
    const names = new Set(this.items.value.map((each) => each.name));
    let number = 2;
    while (names.has(`${stem} ${number}`)) number++;
    return this.create({ name: `${stem} ${number}`, skills, ...(health && { health }) });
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
