// One side as the controls hold it.

import type { Game, Scale, Side } from "../../python/api";
import { catalog } from "../../python/catalog";
import { type Character, type Skill, skillKey } from "../../storage/stores/characters";
import { isTooLong, withSign } from "../../ui/words";

/** The saved skill that something was taken from, as it was when last seen. */
export type SkillSource = { id: string; name: string; skill: Skill };
/** Who a side was. While it has a `level`, going back to that level makes the side theirs again. */
export type FormerName = { name: string; skill: string; source?: SkillSource; level?: number };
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
  /** A slider or a link gave only a level, so nobody chose between a rank and a number. */
  isByLevel?: boolean;
  /** The game that it was set in, until Python says what it becomes on this die. */
  setIn?: Game;
  /** Its name was typed since the last roll. */
  isNameNew?: boolean;
  formerName?: FormerName;
};

/** A level as a player would type it, for Python to read. */
export const typedSide = (scale: Scale, level: number, modifier: number) =>
  scale.isPool ? `${level}d${modifier ? withSign(modifier) : ""}` : `+${level}`;

/** The rank that a side is, if it is just that. A number is none, whatever it comes to. */
export const rankOf = (scale: Scale, { forces, lasting, text }: SideSetup) =>
  forces ? undefined : scale.ranks.find(({ name }) => name === (lasting ?? text))?.name;

/** Any new way of setting a side takes the place of these. */
export const AFRESH = { forces: undefined, isByLevel: false, setIn: undefined };

export function asNumber(scale: Scale, level: number, modifier: number) {
  const text = typedSide(scale, level, modifier);
  return { ...AFRESH, text, level, modifier, lasting: text, isUnread: false };
}

/** As a slider sets it: written as a rank wherever it stops on one. */
export function atLevel(scale: Scale, level: number, modifier: number) {
  const number = asNumber(scale, level, modifier);
  const text = scale.ranks.find((rank) => rank.level === level)?.name ?? number.text;
  return { ...number, text, lasting: text, isByLevel: true };
}

export function asText(scale: Scale, text: string) {
  const rank = scale.ranks.find(({ name }) => name === text);
  return { ...AFRESH, text, lasting: text, isUnread: !rank, ...(rank && { level: rank.level }) };
}

export const asForces = (forces: Force[]) => ({
  ...AFRESH,
  text: forces.map(({ value }) => value).join(" + "),
  forces,
  isUnread: true,
});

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
