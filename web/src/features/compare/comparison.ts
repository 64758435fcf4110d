// A comparison as it is kept: two games and one advantage.

import { isSameGame } from "../../contest/state/setup";
import { type Contest, type Game, ROLES } from "../../python/api";
import { isGame, mechanicOf } from "../../python/catalog";

export type Both<Item> = [left: Item, right: Item];

export type Comparison = {
  games: Both<Game>;
  /** The actor's steps ahead, from which Python derives the sides of both. */
  advantage: number;
  /** Contests that stand in for the derived ones. */
  apart?: Both<Contest>;
  /** Contests from an earlier release, until Python's curves show whether they are set apart. */
  former?: Both<Contest>;
  /** It is shown and shared only with the contests that it was written about. */
  note?: { text: string; about: Both<Contest> };
  /** For each place, the options that each mechanic last had there. */
  lastGames: Both<Record<string, Game>>;
  /** What this took the place of, until the user carries on with it. */
  replaced?: Comparison;
};

export const OPENING: Comparison = {
  games: [mechanicOf("high-roll").opening.game, mechanicOf("tales").opening.game],
  advantage: 1,
  lastGames: [{}, {}],
};

export const both = <Item, Made>(
  [left, right]: Both<Item>,
  make: (item: Item, at: 0 | 1) => Made,
): Both<Made> => [make(left, 0), make(right, 1)];

/** Without the odds, which another build may word differently. */
export const bare = ({ game, actor, opponent }: Contest): Contest => ({ game, actor, opponent });

export const isSameContest = (one: Contest, other: Contest) =>
  isSameGame(one.game, other.game) && ROLES.every((role) => one[role].text === other[role].text);

export const isSamePair = (one: Both<Contest>, other: Both<Contest>) =>
  isSameContest(one[0], other[0]) && isSameContest(one[1], other[1]);

/** A comparison that an earlier visit left, if this build can take it up. */
export const revived = (kept: Comparison) => (kept.games?.every(isGame) ? kept : undefined);

type FormerColumn = {
  summary?: Contest;
  byGame?: Record<string, { game: Game }>;
  isUntouched?: boolean;
};

/** What the releases before this model kept: two whole contests and a note, under three names. */
export function formerComparison(take: (name: string) => unknown): Comparison | undefined {
  const columns = [take("left"), take("right")] as Both<FormerColumn | null>;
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
