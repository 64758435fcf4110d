// An opponent's name belongs to the level that it came with, and stays behind when that moves.

import type { FormerName, SideSetup } from "./side";

const NOBODY = { name: "", skill: "", source: undefined };

const isNamed = ({ name, skill }: SideSetup) => Boolean(name || skill);
const whoIs = ({ name, skill, source }: FormerName) => ({ name, skill, source });

/** Gives what becomes of an opponent's name when a control moves it to this level. */
export function nameAtLevel(side: SideSetup, level: number): Partial<SideSetup> {
  // A name that was only just typed is still waiting for its level.
  if (level === side.level || side.isNameNew) return {};
  if (isNamed(side)) return { ...NOBODY, formerName: { ...whoIs(side), level: side.level } };
  const { formerName } = side;
  return formerName?.level === level ? { ...whoIs(formerName), formerName: undefined } : {};
}

/** Makes a side someone else's. A name that was typed can be brought back. */
export const renamed = (side: SideSetup, who: FormerName): Partial<SideSetup> => ({
  ...whoIs(who),
  isNameNew: false,
  formerName: isNamed(side) && !side.source ? whoIs(side) : undefined,
});

/** From here on, a name is tied to its level, and a former one returns only when asked for. */
export const withNameSettled = (side: SideSetup): SideSetup => ({
  ...side,
  isNameNew: false,
  formerName: side.formerName && whoIs(side.formerName),
});
