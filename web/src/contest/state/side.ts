// One side as the controls hold it.

import type { Game, Scale, Side, Skill } from "../../python/api";
import { catalog } from "../../python/catalog";
import type { Character } from "../../storage/stores/character";
import { isTooLong, withSign } from "../../ui/words";

/** The saved skill that something was taken from, as it was when last seen. */
export type SkillSource = { id: string; name: string; skill: Skill };
/** Who a side was, before a saved skill took its place. */
export type FormerName = { name: string; skill: string; source?: SkillSource };
export type Force = { name: string; value: string; source?: SkillSource };

/** `text` is as typed, and may be wrong. `level` and `modifier` are the last good ones. */
export type SideSetup = Side & {
  name: string;
  skill: string;
  source?: SkillSource;
  /** Named forces that add up to this side. */
  forces?: Force[];
  /** Python has yet to say what level the text comes to. The name is as it is stored. */
  isUnread?: boolean;
  /** The text as Python tidied it: without its die, and with any ranks kept. */
  lasting?: string;
  /** The forces that a slider or typing last took the place of. */
  formerForces?: Force[];
  /** A slider or a link gave only a level, so nobody chose between a rank and a number. */
  isByLevel?: boolean;
  /** The game that it was set in, until Python says what it becomes on this die. */
  setIn?: Game;
  formerName?: FormerName;
};

/** A level as a player would type it, for Python to read. */
export const typedSide = (scale: Scale, level: number, modifier: number) =>
  scale.isPool ? `${level}d${modifier ? withSign(modifier) : ""}` : `+${level}`;

/** The rank that a side is, if it is just that. A number is none, whatever it comes to. */
export const rankOf = (scale: Scale, { forces, lasting, text }: SideSetup) =>
  forces ? undefined : scale.ranks.find(({ name }) => name === (lasting ?? text))?.name;

/** Any new way of setting a side clears these. */
export const AFRESH = { forces: undefined, isByLevel: false, setIn: undefined };

export function asNumber(scale: Scale, level: number, modifier: number) {
  const text = typedSide(scale, level, modifier);
  return { ...AFRESH, text, level, modifier, lasting: text, isUnread: false };
}

/** A side as a slider sets it, which is written as a rank wherever it stops on one. */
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

/** The ids of the saved characters whose skills make up a side. */
export const sourceIdsOf = ({ source, forces = [] }: SideSetup) =>
  [source, ...forces.map((force) => force.source)].flatMap((from) => from?.id ?? []);
