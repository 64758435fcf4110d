// What pyrules told the build, so that the opening view is whole before Python starts.

import built from "../../../.build/catalog.json";
import type { Game, Mechanic } from "./shapes";

export const catalog = built as unknown as {
  version: string;
  longestName: number;
  longestNote: number;
  mechanics: Mechanic[];
};

export const playable = catalog.mechanics.filter((mechanic) => mechanic.playable);

export function mechanicOf(key: string): Mechanic {
  const found = catalog.mechanics.find((mechanic) => mechanic.key === key);
  if (!found) throw new Error(`No such game: ${key}`);
  return found;
}

/** Whether stored data names a game and options that this build has. */
export function isGame(value: unknown): value is Game {
  const { key, options } = Object(value);
  const known = catalog.mechanics.find((mechanic) => mechanic.key === key)?.options;
  return (
    known?.length === Object.keys(Object(options)).length &&
    known.every(({ name, choices }) => choices.some(({ value }) => value === options[name]))
  );
}
