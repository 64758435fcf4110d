// A scene as version 3 of the formats stored it. Python turns it into a log when it is opened.

import type { Game } from "../python/api";
import type { Dated } from "./documents";
import type { Fields } from "./records";

export type Version3Scene = Dated & {
  name: string;
  game: Game;
  combatants: unknown[];
  rounds: unknown[];
};

export const isScene = (scene: object): scene is Version3Scene => "combatants" in scene;

export const hasLists = ({ combatants, pairings, rounds }: Fields) =>
  [combatants, pairings, rounds].every(Array.isArray);

export function about({ name, rounds, combatants }: Version3Scene) {
  return { name, round: rounds.length, ending: "", size: combatants.length };
}
