// What pyrules told the build, so that the opening view is whole before Python starts.

import built from "../../../.build/catalog.json";
import type { Catalog, Game, Mechanic } from "./api";

export const catalog = built as unknown as Catalog;

export const playable = catalog.mechanics.filter((mechanic) => mechanic.playable);

export function mechanicOf(key: string): Mechanic {
  const found = catalog.mechanics.find((mechanic) => mechanic.key === key);
  if (!found) throw new Error(`No such game: ${key}`);
  return found;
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
