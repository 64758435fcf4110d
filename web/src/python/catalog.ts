// What pyrules told the build, so that the opening view is whole before Python starts.

import built from "../../../.build/catalog.json";
import type { Catalog, Game, Mechanic, Summary } from "./api";

declare const BUILD_ID: string;

export const BUILD = BUILD_ID;
export const catalog = built as unknown as Catalog;

export const playable = catalog.mechanics.filter((mechanic) => mechanic.playable);

export function mechanicOf(key: string): Mechanic {
  const found = catalog.mechanics.find((mechanic) => mechanic.key === key);
  if (!found) throw new Error(`No such game: ${key}`);
  return found;
}

/** The opening contest on this game's die, whose scale holds for any of its other options. */
export function openingOn({ key, options }: Game): Summary {
  const { opening, otherDice } = mechanicOf(key);
  const names = mechanicOf(key).options.flatMap(({ name, prominent }) => (prominent ? name : []));
  const isOnDie = ({ game }: Summary) =>
    names.every((name) => game.options[name] === options[name]);
  return otherDice.find(isOnDie) ?? opening;
}

/** A stored game, with any option that it predates at the value it had then. */
export function withEveryOption({ key, options }: Game): Game {
  const absent = mechanicOf(key).options.map(({ name, absent }) => [name, absent]);
  return { key, options: { ...Object.fromEntries(absent), ...options } };
}

/** Whether stored data names only a game, options and values that this build has. */
export function isGame(value: unknown): value is Game {
  const { key, options } = Object(value);
  const known = catalog.mechanics.find((mechanic) => mechanic.key === key)?.options;
  if (!known || options !== Object(options)) return false;
  return Object.entries(options).every(([name, chosen]) =>
    known.some((each) => each.name === name && each.choices.some(({ value }) => value === chosen)),
  );
}
