// One side as the controls hold it.

import type { Scale, Side } from "../engine/api";
import { catalog } from "../engine/catalog";
import { type Character, type Skill, skillKey } from "../storage/characters";
import { isTooLong, withSign } from "../ui/words";

/** The saved skill that something was taken from, as it was when last seen. */
export type SkillSource = { id: string; name: string; skill: Skill };
export type Force = { name: string; value: string; source?: SkillSource };

/** `text` is as typed, and may be wrong. `level` and `modifier` are the last good ones. */
export type SideSetup = Side & {
  name: string;
  skill: string;
  source?: SkillSource;
  /** Named forces that add up to this side. */
  forces?: Force[];
  /** Python has yet to say what level the text comes to. */
  isUnread?: boolean;
  /** Once it has: the same without its die, and with any ranks kept. */
  lasting?: string;
  /** Those that a slider or typing last took the place of. */
  formerForces?: Force[];
};

/** A level as a player would type it, for Python to read. */
export const typedSide = (scale: Scale, level: number, modifier: number) =>
  scale.isPool ? `${level}d${modifier ? withSign(modifier) : ""}` : `+${level}`;

export const rankAt = (scale: Scale, level: number) =>
  scale.ranks.find((rank) => rank.level === level)?.name;

/** Written as a rank where it is one, since a rank still means the same after a change of die. */
export function atLevel(scale: Scale, level: number, modifier: number) {
  const text = rankAt(scale, level) ?? typedSide(scale, level, modifier);
  return { text, level, modifier, lasting: text, forces: undefined, isUnread: false };
}

export function asText(scale: Scale, text: string) {
  const rank = scale.ranks.find(({ name }) => name === text);
  return {
    text,
    lasting: text,
    forces: undefined,
    isUnread: !rank,
    ...(rank && { level: rank.level }),
  };
}

export const asForces = (forces: Force[]) => ({
  text: forces.map(({ value }) => value).join(" + "),
  forces,
  isUnread: true,
});

/** The rank that plain text such as "+9" stands for, or else that text. */
export const asRank = (scale: Scale, text: string) =>
  (/\d/.test(text) && rankAt(scale, Number(text))) || text;

export function onAnotherDie(side: SideSetup, from: Scale, to: Scale): SideSetup {
  if (side.forces) {
    const forces = side.forces.map((force) => ({ ...force, value: asRank(from, force.value) }));
    return { ...side, ...asForces(forces) };
  }
  if (side.isUnread) return { ...side, ...asText(to, asRank(from, side.text)) };
  const text = rankAt(from, side.level) ?? side.lasting ?? side.text;
  const isNumber = text === typedSide(from, side.level, side.modifier);
  return isNumber ? { ...side, text } : { ...side, ...asText(to, text) };
}

export const shownValue = (scale: Scale, side: SideSetup) =>
  side.isUnread ? side.text : typedSide(scale, side.level, side.modifier);

/** Every force by name, or as many words as a link has room for. */
export function skillLabel({ skill, forces }: SideSetup): string {
  if (!forces) return skill;
  const names = forces.map(({ name }) => name);
  const wordings = [names.join(" + "), `${names[0]} + ${names.length - 1} more`];
  return wordings.find((text) => !isTooLong(text, catalog.longestName)) ?? `${names.length} forces`;
}

export const sourceOf = ({ id, name }: Character, skill: Skill): SkillSource => ({
  id,
  name,
  skill,
});

/** The same skill as it is now, if it or its owner has changed. */
function editedSince(source: SkillSource | undefined, find: (id: string) => Character | undefined) {
  const character = source && find(source.id);
  if (!character) return undefined;
  const changedAt = (skill: Skill) => character.changes?.[skillKey(skill)]?.at;
  const isSame = (skill: Skill) => skillKey(skill) === skillKey(source.skill);
  // A rename is one edit that takes a skill away and adds another.
  const isRenamed = (skill: Skill) =>
    skill.game === source.skill.game && changedAt(skill) === (changedAt(source.skill) ?? null);
  const skill = character.skills.find(isSame) ?? character.skills.find(isRenamed) ?? source.skill;
  const now = sourceOf(character, skill);
  return JSON.stringify(now) === JSON.stringify(source) ? undefined : now;
}

/** The side itself, unless a saved skill that it was taken from has been edited. */
export function withSavedSkills(
  side: SideSetup,
  scale: Scale,
  find: (id: string) => Character | undefined,
): SideSetup {
  const source = editedSince(side.source, find);
  const isNewLevel = source && !side.forces && source.skill.value !== side.source?.skill.value;
  const named = source ? { ...side, source, name: source.name, skill: source.skill.name } : side;
  if (isNewLevel) return { ...named, ...asText(scale, source.skill.value) };
  const forces = side.forces?.map((force) => {
    const now = editedSince(force.source, find);
    return now ? { name: now.skill.name, value: now.skill.value, source: now } : force;
  });
  const isNewSum = forces?.some((force, at) => force !== side.forces?.[at]);
  return forces && isNewSum ? { ...named, ...asForces(forces) } : named;
}
