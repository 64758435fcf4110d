// Named characters and opponents, with their skills.

import { computed } from "@preact/signals";
import type { Member, Skill, Update } from "../../python/api";
import { catalog, mechanicOf, playable } from "../../python/catalog";
import type { Ask } from "../../python/queue";
import { Refusal } from "../../python/refusal";
import { isTooLong } from "../../ui/words";
import { datesOf, mergeableIn } from "../backup/format";
import { Collection } from "../collection";
import { hasChanges, type Mergeable, merged, revised, type Shape } from "../merge";
import { after, type Entry, isDeleted, isText, liveItem, newId } from "../records";
import { apart, type Found, readEach, type Store } from "../store";

/** A skill's `value` is a side as typed, so that a rank stays a rank on any die. */
export type { Skill };
export type Character = Mergeable & { name: string; skills: Skill[]; health?: number };

export const memberOf = ({ name, skills, health }: Member): Member => ({
  name,
  skills,
  ...(health && { health }),
});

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
const needsVersion3 = ({ health, skills, changes = {} }: Member & Partial<Mergeable>) =>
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
function mergedCharacter(theirs: Entry<Character>, ours?: Entry<Character>) {
  if (!ours) return theirs;
  if (isDeleted(theirs)) {
    return !isDeleted(ours) && theirs.deleted > ours.updated ? { ...theirs, item: ours } : ours;
  }
  if (!isDeleted(ours)) return merged(SHAPE, ours, theirs);
  const item = ours.item ? merged(SHAPE, ours.item, theirs) : theirs;
  if (theirs.updated > ours.deleted) return item;
  return item === ours.item ? ours : { ...ours, item };
}

/** With each skill spelt as the first of `others` to have it does, whatever its letter case. */
function speltLike(character: Character, others: Character[]): Character {
  const known = others.flatMap(({ skills }) => skills);
  const had = new Set(character.skills.map(skillKey));
  const keys = new Map<string, string>();
  const skills = character.skills.map((skill) => {
    const like = known.find((it) => skillKey(it).toLowerCase() === skillKey(skill).toLowerCase());
    if (!like || had.has(skillKey(like))) return skill;
    had.add(skillKey(like));
    keys.set(skillKey(skill), skillKey(like)).set(damageKey(skill), damageKey(like));
    return { ...skill, name: like.name };
  });
  const changes = Object.entries(character.changes ?? {}).map(([key, it]) => [
    keys.get(key) ?? key,
    it,
  ]);
  return { ...character, skills, changes: Object.fromEntries(changes) };
}

const byName = new Intl.Collator(undefined, { numeric: true });

export class Characters extends Collection<Character> {
  readonly byName = computed(() =>
    [...this.items.value].sort((a, b) => byName.compare(a.name, b.name)),
  );

  /** As Python takes them. */
  readonly saved = computed(() => this.items.value.map((it) => ({ ...memberOf(it), id: it.id })));

  /** One whose name is taken gets the next number that is free. */
  create(member: Member): string {
    const [id, name] = [newId(), this.freeName(member.name)];
    this.add({ ...member, name, id, v: needsVersion3(member) ? 3 : 1, updated: Date.now() });
    return id;
  }

  /** Whatever its letter case, since that is how a scene calls them. */
  named(name: string): Character | undefined {
    return this.items.value.find((it) => it.name.toLowerCase() === name.trim().toLowerCase());
  }

  private freeName(name: string): string {
    const stem = [...name.replace(/ \d+$/, "")].slice(0, catalog.longestName - 4).join("");
    let free = name;
    for (let number = 2; this.named(free); number++) free = `${stem} ${number}`;
    return free;
  }

  /** The character who is the same as this in every way. */
  twinOf(member: Member): Character | undefined {
    const likeness = (of: Member) => JSON.stringify([...fieldsOf(of)].sort());
    return this.items.value.find((each) => likeness(each) === likeness(member));
  }

  /** Adds the new, and changes those who are here. Gives everyone's id. */
  adopt(updates: Update[]): string[] {
    return updates.map(({ id, character }) => {
      if (!this.get(id)) return this.create(character);
      if (this.twinOf(character)?.id !== id) this.revise(id, () => character);
      return id;
    });
  }

  /** Each set of those who share a name, as when one party was pasted on two devices. */
  readonly namesakes = computed(() => {
    const sets = new Map<string, Character[]>();
    // By id, so that every device keeps the same one of a set.
    for (const it of [...this.items.value].sort((a, b) => (a.id < b.id ? -1 : 1)))
      sets.set(it.name.toLowerCase(), [...(sets.get(it.name.toLowerCase()) ?? []), it]);
    return [...sets.values()].filter((set) => set[1]) as [Character, ...Character[]][];
  });

  /** Makes one of each set, with every skill, and the later of two levels. Gives a way back. */
  mergeNamesakes(): () => void {
    const sets = this.namesakes.value;
    const others = sets.flatMap(([, ...rest]) => rest.map(({ id }) => id));
    for (const set of sets) {
      const alike = set.map((it, at) => speltLike(it, set.slice(0, at)));
      const latest = alike.reduce((ours, theirs) => merged(SHAPE, ours, theirs));
      // A skill that one of them lost is kept if another still has it.
      const fields = new Map([...alike, latest].flatMap((it) => [...fieldsOf(it)]));
      const whole = memberOf(SHAPE.withFields(latest, fields));
      this.revise(set[0].id, () => whole);
    }
    this.delete(others);
    return () => {
      this.restore(others);
      for (const [kept] of sets) this.revise(kept.id, () => ({ health: undefined, ...kept }));
    };
  }

  duplicate(character: Character): string {
    return this.create(memberOf(character));
  }

  revise(id: string, change: (now: Character) => Partial<Character>): void {
    const now = Date.now();
    this.edit([id], (entry) => {
      const item = liveItem(entry);
      return item ? revised(SHAPE, item, { ...item, ...change(item) }, now) : entry;
    });
  }

  /** Of a skill that was `opened`, saves only what differs: another tab may have changed the rest. */
  saveSkill(id: string, edited: Skill, opened?: Skill): void {
    this.revise(id, ({ skills }) => {
      const saved = opened && skills.find((it) => skillKey(it) === skillKey(opened));
      const { value } = saved && edited.value === opened.value ? saved : edited;
      const { damage } = saved && edited.damage === opened.damage ? saved : edited;
      const skill = { game: edited.game, name: edited.name, value, ...(damage && { damage }) };
      return { skills: withSkill(skills, skill, opened) };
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

export const CHARACTERS: Store<Character, Characters> = {
  Collection: Characters,
  noun: "character",
  since: 1,
  sharesDeletions: true,
  hasFields: ({ name, skills, health = 1, ...dates }) =>
    isText(name) &&
    isHealth(health) &&
    hasChanges(dates) &&
    Array.isArray(skills) &&
    skills.every(isSkill),
  exported: ({ id, name, skills, health, ...it }) => ({ id, name, skills, health, ...datesOf(it) }),
  async read(found, { ask }) {
    const read = (some: Found[]) => readEach(some, (_, it) => characterIn(it, ask));
    const listed = await read(found.filter((it) => !it.isRecovered));
    // A recovered character may be an older copy of another, so it merges whatever its name.
    const recovered = await read(found.filter((it) => it.isRecovered));
    return [...apart(listed, (a, b) => a.name === b.name), ...recovered];
  },
  merge: mergedCharacter,
  isChanged: (old, now) => editsIn(old, now).length > 0,
  describe({ before, after }) {
    const [old, now] = [liveItem(before), liveItem(after)];
    const edits = old ? (now ? editsIn(old, now) : ["deleted"]) : [];
    return edits.length ? [`${(now ?? old)?.name}: ${edits.join(", ")}.`] : [];
  },
};

/** With the skills that can be read. If any cannot, the whole record is also set aside. */
async function characterIn({ fields, setAside }: Found, ask: Ask): Promise<Character> {
  const [dated, { name }] = [mergeableIn(fields), fields];
  if (!isText(name) || !isName(name))
    throw new Error(`It lacks a name of up to ${catalog.longestName} characters.`);
  const skills: Skill[] = [];
  const faults: string[] = [];
  for (const skill of [fields.skills ?? []].flat()) {
    const fault = await faultIn(skill, skills, ask);
    const { name, game, value, damage } = Object(skill);
    if (!fault) skills.push({ name, game, value, ...(damage && { damage }) });
    else {
      faults.push(fault);
      // Or it would read as a skill that had been deleted.
      delete dated.changes?.[skillKey({ name, game })];
    }
  }
  const { health } = fields;
  if (health !== undefined && !isHealth(health)) {
    faults.push(`Health is not from 1 to ${catalog.mostHealth}.`);
    delete dated.changes?.health;
  }
  const character = { ...dated, name, skills, ...(isHealth(health) && { health }) };
  if (faults.length) setAside(`${faults.join(" ")} The rest was read.`);
  return needsVersion3(character) ? { ...character, v: 3 } : character;
}

async function faultIn(skill: unknown, others: Skill[], ask: Ask): Promise<string> {
  if (!isSkill(skill) || !isName(skill.name)) return "A skill lacks a name, a game or a level.";
  if (others.some((other) => skillKey(other) === skillKey(skill)))
    return `${skill.name} is there twice.`;
  const { game } = mechanicOf(skill.game).opening;
  const fault = (text: string, asking: Promise<unknown>) =>
    asking.then(
      () => "",
      (error) => `${skill.name} cannot ${error instanceof Refusal ? text : "be checked"}.`,
    );
  const { value, damage } = skill;
  const wrong = await fault(`be ${value}`, ask("side", { game, text: value }));
  return wrong || !damage ? wrong : fault(`deal ${damage}`, ask("read_damage", { text: damage }));
}

const levelOf = ({ value, damage }: Skill) => (damage ? `${value} (damage ${damage})` : value);

export function editsIn(old: Character, now: Character): string[] {
  const levels = ({ skills }: Character) =>
    new Map(skills.map((it) => [skillKey(it), levelOf(it)]));
  const [had, has] = [levels(old), levels(now)];
  return [
    ...(old.name === now.name ? [] : [`renamed from ${old.name}`]),
    ...(old.health === now.health
      ? []
      : [`health ${old.health ?? "none"} → ${now.health ?? "none"}`]),
    ...now.skills.flatMap((skill) => {
      const was = had.get(skillKey(skill));
      if (was === levelOf(skill)) return [];
      return `${skill.name} ${was ? `${was} → ${levelOf(skill)}` : `${levelOf(skill)} added`}`;
    }),
    ...old.skills.flatMap((skill) => (has.has(skillKey(skill)) ? [] : `${skill.name} deleted`)),
  ];
}
