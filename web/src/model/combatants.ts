// Characters as they stand in a scene, and who might attack whom.

import type { Fighter } from "../engine/api";
import { catalog } from "../engine/catalog";
import type { Character, Skill } from "../storage/characters";
import type { Combatant, Scene } from "../storage/scenes";

/** For a character who has none. The scene shows both, and either can be changed. */
export const USUAL = { health: 10, damage: "1d" };

export const skillsIn = (game: string, { skills }: { skills: Skill[] }) =>
  skills.filter((skill) => skill.game === game);

const isDefense = ({ name }: Skill) =>
  name
    .toLowerCase()
    .split(" ")
    .some((word) => catalog.defenses.includes(word));

/** The skills chosen, or else the likeliest. With no defense, one parries with the attack. */
export function skillsInUse({
  skills,
  attack,
  defense,
}: Pick<Combatant, "skills"> & Partial<Combatant>) {
  const named = (name?: string) => skills.find((skill) => skill.name === name);
  const striking =
    named(attack) ??
    skills.find(({ damage }) => damage) ??
    skills.find((skill) => !isDefense(skill)) ??
    (skills[0] as Skill);
  return { attack: striking, defense: named(defense) ?? skills.find(isDefense) ?? striking };
}

export function combatantOf(game: string, character: Character): Combatant {
  const { id, name, health = USUAL.health } = character;
  const skills = skillsIn(game, character);
  const { attack, defense } = skillsInUse({ skills });
  return {
    id,
    name,
    skills,
    health,
    fullHealth: health,
    attack: attack.name,
    defense: defense.name,
  };
}

/** With its character's name and skills as they are now. */
export function upToDate(combatant: Combatant, game: string, character?: Character): Combatant {
  const skills = character ? skillsIn(game, character) : [];
  return character && skills.length ? { ...combatant, name: character.name, skills } : combatant;
}

export function fighterOf(combatant: Combatant): Fighter {
  const { attack, defense } = skillsInUse(combatant);
  return {
    name: combatant.name,
    attack: attack.value,
    defense: defense.value,
    health: combatant.health || combatant.fullHealth,
    damage: attack.damage ?? USUAL.damage,
    attack_skill: attack.name,
    defense_skill: defense.name,
  };
}

/** Those standing who are on the other side, as far as the pairings and names tell. */
export function foesOf({ id }: Combatant, { combatants, pairings }: Scene): Combatant[] {
  // "Goblin 2" sides with "Goblin 1", whether or not they share a foe.
  const kindOf = (of: string) =>
    combatants.find((each) => each.id === of)?.name.replace(/ \d+$/, "");
  const enmities = pairings.map(({ attacker, target }) => [kindOf(attacker), kindOf(target)]);
  const isFoe = new Map([[kindOf(id), false]]);
  for (const [kind, side] of isFoe) {
    for (const pair of enmities.filter((each) => each.includes(kind)))
      for (const other of pair) if (!isFoe.has(other)) isFoe.set(other, !side);
  }
  return combatants.filter((each) => each.health > 0 && isFoe.get(kindOf(each.id)) !== false);
}
