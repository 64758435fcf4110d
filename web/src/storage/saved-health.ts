// Stores the health that Python gives a saved character.

import type { Saved, SavedHealth } from "../python/api";
import { ifLive, liveItem, type StoreEntry } from "./records";
import type { Character } from "./stores/character";
import { CHARACTER_FIELDS } from "./stores/character-merge";
import type { Characters } from "./stores/characters";
import { guarded } from "./together";

export type Vitals = Pick<Saved, "id" | "health" | "wounds" | "team">;

const vitalsOf = ({ health, wounds = 0, team }: Vitals) => [health, wounds, team].join();

/** The edit stands only if their health is still what Python was told that it `was`. */
export function healthEdit(characters: Characters, was: Vitals, to?: SavedHealth) {
  const time = Date.now();
  const isAsItWas = (entry?: StoreEntry<Character>) => {
    const item = liveItem(entry);
    return item !== undefined && vitalsOf(item) === vitalsOf(was);
  };
  const revised = (item: Character) => CHARACTER_FIELDS.revised(item, { ...item, ...to }, time);
  return guarded(characters, was.id, isAsItWas, to && ifLive(revised));
}
