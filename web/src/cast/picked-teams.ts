// The team that each saved character was last put in, by the GM or by a heading in pasted notes.

import type { Team } from "../python/api";
import type { Services } from "../services/services";

export const TEAM_NAMES = { party: "Party", foes: "Foes" } as const;

/** Holds each character's team under their id. One who is "out" sits the next scene out. */
export const pickedTeams = (memory: Services["memory"]) =>
  memory.shared<Record<string, Team | "out">>("sides picked", {});
