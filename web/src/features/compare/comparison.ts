// A comparison as it is kept: two games and one advantage.

import { isSameContest } from "../../contest/state/setup";
import type { Contest, Game } from "../../python/api";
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

export function both<Item, Made>(pair: Both<Item>, make: (item: Item, at: 0 | 1) => Made) {
  return [make(pair[0], 0), make(pair[1], 1)] as Both<Made>;
}

/** Leaves out the odds, which another build may word differently. */
export const bare = ({ game, actor, opponent }: Contest): Contest => ({ game, actor, opponent });

export const isSamePair = (one: Both<Contest>, other: Both<Contest>) =>
  isSameContest(one[0], other[0]) && isSameContest(one[1], other[1]);

/** Gives a comparison that an earlier visit left, unless this build cannot use it. */
export const usableComparison = (kept: Comparison) =>
  kept.games?.every(isGame) ? kept : undefined;
