// Reads the comparison that the first releases kept: two whole contests and a note.

import type { Memory } from "../../platform/tab-memory";
import type { Contest, Game } from "../../python/api";
import { isGame, mechanicOf } from "../../python/catalog";
import { type Both, bare, both, type Comparison, OPENING } from "./comparison";

type OldColumn = {
  summary?: Contest;
  byGame?: Record<string, { game: Game }>;
  isUntouched?: boolean;
};

/** This tab's own comes first. Another tab's is taken up only if nothing has been set here. */
export function takeOldComparison(memory: Memory, isUntouched: boolean) {
  const own = oldComparison((name) => memory.take(name, "sessionStorage"));
  const latest = oldComparison((name) => memory.take(name, "localStorage"));
  return own ?? (isUntouched ? latest : undefined);
}

function oldComparison(take: (name: string) => unknown): Comparison | undefined {
  const columns = [take("left"), take("right")] as Both<OldColumn | null>;
  const text = take("compare note");
  if (!text && columns.every((column) => !column || column.isUntouched)) return undefined;
  const former = both(columns, (column, at) => {
    const kept = column?.summary;
    return bare(kept && isGame(kept.game) ? kept : mechanicOf(OPENING.games[at].key).opening);
  });
  return {
    ...OPENING,
    games: both(former, ({ game }) => game),
    former,
    note: typeof text === "string" && text ? { text, about: former } : undefined,
    lastGames: both(columns, (column) =>
      Object.fromEntries(Object.entries(column?.byGame ?? {}).map(([key, it]) => [key, it.game])),
    ),
  };
}
