// A side keeps its name at any level. A saved opponent's skill is named only at its own level.

import type { Scale } from "../../python/api";
import { type FormerName, type SideSetup, typedSide } from "./side";

const whoIs = ({ name, skill, source }: FormerName) => ({ name, skill, source });

/** Gives the side itself, unless its level has just left that of its saved skill, or come back. */
export function withSkillAtItsLevel(side: SideSetup, scale: Scale): SideSetup {
  if (!side.source) return side;
  const spellings = [side.text, side.lasting];
  // A modifier belongs to the moment, and leaves the level as it was.
  if (!side.isUnread) spellings.push(typedSide(scale, side.level, 0));
  const saved = side.source.skill;
  const skill = spellings.includes(saved.value) ? saved.name : "";
  return skill === side.skill ? side : { ...side, skill };
}

/** Makes a side someone else's. A name that was typed can be brought back. */
export function renamed(side: SideSetup, who: FormerName): Partial<SideSetup> {
  const wasTyped = (side.name || side.skill) && !side.source;
  return { ...whoIs(who), formerName: wasTyped ? whoIs(side) : undefined };
}
