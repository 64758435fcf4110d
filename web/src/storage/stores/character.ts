// A saved character: what it holds, and how it is checked.

import type { CastCharacter, Saved, Skill, Team } from "../../python/api";
import { catalog, playable } from "../../python/catalog";
import { isTooLong } from "../../ui/words";
import type { Mergeable } from "../merge";
import { type Fields, isText, type Stored } from "../records";

/** A character in a campaign. With no `team`, as before version 7, they count as the party's. */
export type Enlisted = CastCharacter & { team?: Team; isAway?: boolean };
export type Character = Mergeable & Enlisted & Marks;
/** These are not merged or dated, and a release that does not know them passes over them. */
type Marks = Pick<Saved, "isGuessed"> & {
  /** It counts up from 1 as characters are added. */
  place?: number;
};

export const marksOf = ({ place, isGuessed }: { [Mark in keyof Marks]: unknown }): Marks => ({
  ...(Number.isSafeInteger(place) && { place: Number(place) }),
  ...(isGuessed === true && { isGuessed }),
});

type Detail = Exclude<keyof Enlisted, "name" | "skills">;

type DetailRule = {
  /** The version of a record that first held it. */
  since: Stored["v"];
  isFit(value: unknown): boolean;
  /** What fits, in words that follow "Use" or "is not". */
  allowed: string;
  fromText(text: string): number | string | boolean;
};

const wholeNumber = (since: Stored["v"], least: number, most: number): DetailRule => ({
  since,
  isFit: (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
  allowed: `${least} to ${most}`,
  fromText: Number,
});

const text = (since: Stored["v"], longest: number): DetailRule => ({
  since,
  isFit: (value) => isText(value) && !isTooLong(value, longest),
  allowed: `text of up to ${longest} characters`,
  fromText: String,
});

/** What a character may go without. Checks, merges, exports and imports all go by this table. */
export const DETAIL_RULES: Record<Detail, DetailRule> = {
  health: wholeNumber(3, 1, catalog.mostHealth),
  armour: wholeNumber(6, 0, catalog.mostArmour),
  attack: text(6, catalog.longestName),
  defense: text(6, catalog.longestName),
  note: text(6, catalog.longestCharacterNote),
  wounds: wholeNumber(7, 0, catalog.mostHealth),
  team: {
    since: 7,
    isFit: (value) => value === "party" || value === "foes",
    allowed: "party or foes",
    fromText: String,
  },
  isAway: {
    since: 7,
    isFit: (value) => typeof value === "boolean",
    allowed: "true or false",
    fromText: Boolean,
  },
};

export const DETAILS = Object.keys(DETAIL_RULES) as Detail[];

/** Gives each detail the value that `find` has for it. One that is 0 or empty is left out. */
export function detailsFrom(find: (detail: Detail) => unknown): Pick<Enlisted, Detail> {
  return Object.fromEntries(DETAILS.filter(find).map((detail) => [detail, find(detail)]));
}

export const unfitDetails = (fields: Fields) =>
  DETAILS.filter(
    (detail) => fields[detail] !== undefined && !DETAIL_RULES[detail].isFit(fields[detail]),
  );

/** All that a record holds of a character, without its id and dates. */
export const fieldsKept = (character: Enlisted): Enlisted => ({
  name: character.name,
  skills: character.skills,
  ...detailsFrom((detail) => character[detail]),
});

/** A character as a cast has them, apart from any campaign. */
export const memberOf = (character: Enlisted): CastCharacter =>
  fieldsKept({ ...character, team: undefined, isAway: undefined });

export const isName = (text: string) => text.trim() !== "" && !isTooLong(text, catalog.longestName);

export function isSkill(skill: unknown): skill is Skill {
  const { name, game, value, damage = "" } = Object(skill);
  return [name, value, damage].every(isText) && playable.some(({ key }) => key === game);
}

export const skillKey = ({ game, name }: Pick<Skill, "game" | "name">) => `${game} ${name}`;

const namesakeIn = (skills: Skill[], skill: Skill) =>
  skills.find((other) => skillKey(other) === skillKey(skill));

/** Gives the character with the edits that turned the `opened` skills into the `edited` ones. */
export function withEditedSkills(now: Character, edited: Skill[], opened: Skill[]): Character {
  const gone = opened.filter((skill) => !namesakeIn(edited, skill));
  const added = edited.filter((skill) => !namesakeIn(opened, skill));
  // One skill in the place of one other is that skill under a new name.
  const renamed = gone.length === 1 && added.length === 1 ? gone[0] : undefined;

  const kept = edited.flatMap((skill) => {
    const was = namesakeIn(opened, skill) ?? renamed;
    if (!was) return skill;
    const saved = namesakeIn(now.skills, was);
    const isUntouched = was !== renamed && was.value === skill.value && was.damage === skill.damage;
    if (!saved) return isUntouched ? [] : skill;
    const { value } = skill.value === was.value ? saved : skill;
    const { damage } = skill.damage === was.damage ? saved : skill;
    return { name: skill.name, game: skill.game, value, ...(damage && { damage }) };
  });
  const addedElsewhere = now.skills.filter((skill) => !namesakeIn([...opened, ...edited], skill));
  const followed = (chosen?: string) =>
    renamed && chosen === renamed.name ? added[0]?.name : chosen;
  const skills = [...kept, ...addedElsewhere];
  return { ...now, skills, attack: followed(now.attack), defense: followed(now.defense) };
}
