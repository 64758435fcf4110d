// Characters who share a name and a team, as when one party was pasted on two devices.

import { deleting, idsOf } from "../records";
import { type Character, DETAILS, type Enlisted, fieldsKept, skillKey } from "./character";
import { CHARACTER_FIELDS, damageKey, fieldsOf } from "./character-merge";
import type { Characters } from "./characters";

/** Gives each set of them in the open campaign. */
export function namesakesIn(characters: Characters) {
  const sets = new Map<string, Character[]>();
  // They are sorted by id, so that every device keeps the same one of a set.
  for (const item of [...characters.items.value].sort((a, b) => (a.id < b.id ? -1 : 1))) {
    const key = `${item.team ?? "party"} ${item.name.toLowerCase()}`;
    sets.set(key, [...(sets.get(key) ?? []), item]);
  }
  return [...sets.values()].filter((set) => set.length > 1) as [Character, ...Character[]][];
}

/** Makes one of each set, with every skill, and the later of two levels. Gives a way back. */
export function mergeNamesakes(characters: Characters): () => void {
  const sets = namesakesIn(characters);
  for (const [kept, ...others] of sets) {
    const whole = mergedNamesakes([kept, ...others]);
    characters.revise(kept.id, () => whole);
    characters.edit(idsOf(others), deleting(Date.now(), kept.id));
  }
  return () => {
    const noDetails = Object.fromEntries(DETAILS.map((detail) => [detail, undefined]));
    for (const [kept, ...others] of sets) {
      characters.restore(idsOf(others));
      characters.revise(kept.id, () => ({ ...noDetails, ...kept }));
    }
  };
}

/** Spells each skill as the first of `others` to have it does, whatever its letter case. */
function speltLike(character: Character, others: Character[]): Character {
  const known = others.flatMap(({ skills }) => skills);
  const had = new Set(character.skills.map(skillKey));
  const keys = new Map<string, string>();
  const skills = character.skills.map((skill) => {
    const like = known.find(
      (other) => skillKey(other).toLowerCase() === skillKey(skill).toLowerCase(),
    );
    if (!like || had.has(skillKey(like))) return skill;
    had.add(skillKey(like));
    keys.set(skillKey(skill), skillKey(like)).set(damageKey(skill), damageKey(like));
    return { ...skill, name: like.name };
  });
  const changes = Object.entries(character.changes ?? {});
  const renamed = changes.map(([key, history]) => [keys.get(key) ?? key, history]);
  return { ...character, skills, changes: Object.fromEntries(renamed) };
}

/** Makes one character of several with one name, with every skill and the later of two levels. */
function mergedNamesakes(namesakes: Character[]): Enlisted {
  const alike = namesakes.map((namesake, at) => speltLike(namesake, namesakes.slice(0, at)));
  const latest = alike.reduce((ours, theirs) => CHARACTER_FIELDS.merged(ours, theirs));
  // A skill that one of them lost is kept if another still has it.
  const fields = new Map([...alike, latest].flatMap((namesake) => [...fieldsOf(namesake)]));
  return fieldsKept(CHARACTER_FIELDS.mapping.withFields(latest, fields));
}
