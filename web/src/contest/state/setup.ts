// A whole contest as the controls hold it.

import {
  type Contest,
  type ContestInput,
  type Game,
  type Labels,
  ROLES,
  type Role,
  type Summary,
} from "../../python/api";
import { openingOn } from "../../python/catalog";
import { atLevel, type SideSetup, skillLabel } from "./side";

export type Setup = { game: Game } & Record<Role, SideSetup>;

export const inputOf = ({ game, actor, opponent }: Contest): ContestInput => ({
  game,
  actor: actor.text,
  opponent: opponent.text,
});

export const labelsOf = ({ actor, opponent }: Setup, note: string): Labels => ({
  actor: actor.name,
  opponent: opponent.name,
  actor_skill: skillLabel(actor),
  opponent_skill: skillLabel(opponent),
  note,
});

/** Two setups have the same likeness if they would make the same roll. */
export const likenessOf = (setup: Setup) => JSON.stringify([inputOf(setup), labelsOf(setup, "")]);

export const withOption = (game: Game, name: string, value: string | number): Game => ({
  ...game,
  options: { ...game.options, [name]: value },
});

export const isSameGame = (a: Game, b: Game) =>
  a.key === b.key && Object.keys(a.options).every((name) => a.options[name] === b.options[name]);

export const withSides = (setup: Setup, side: (role: Role) => SideSetup): Setup => ({
  game: setup.game,
  actor: side("actor"),
  opponent: side("opponent"),
});

export function setupOf(contest: Contest | Summary, labels?: Labels): Setup {
  const { scale } = openingOn(contest.game);
  const side = (role: Role) => ({
    ...atLevel(scale, contest[role].level, contest[role].modifier),
    name: labels?.[role] ?? "",
    skill: labels?.[`${role}_skill`] ?? "",
  });
  return { game: contest.game, actor: side("actor"), opponent: side("opponent") };
}

export const isSameContest = (one: Contest, other: Contest) =>
  isSameGame(one.game, other.game) && ROLES.every((role) => one[role].text === other[role].text);

/** Names the two sides, as in "4d v 3d". */
export const matchUpOf = ({ actor, opponent }: Contest) => `${actor.text} v ${opponent.text}`;
