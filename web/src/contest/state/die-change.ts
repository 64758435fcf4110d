// Sides that were set on another die. Python says what they become, in pyrules/games/die_change.py.

import { type DieChange, type Game, type Requests, ROLES, type Role } from "../../python/api";
import { openingOn } from "../../python/catalog";
import { type Setup, withSides } from "./setup";
import { rankOf, typedSide } from "./side";

/** The sides under another game's options. On another die, they wait for Python. */
export function carriedTo(game: Game, setup: Setup, apart: boolean): Setup {
  const [from, to] = [openingOn(setup.game).scale, openingOn(game).scale];
  if (from === to) return { ...setup, game };
  // The catalog has every die's ranks, so ranks that need no ruling show before Python has started.
  const areRanks = apart || ROLES.every((role) => rankOf(to, setup[role]));
  return withSides({ ...setup, game }, (role) => {
    const side = setup[role];
    const rank = areRanks ? to.ranks.find(({ name }) => name === rankOf(to, side)) : undefined;
    const isNumber = side.text === typedSide(to, side.level, side.modifier);
    return {
      ...side,
      level: rank?.level ?? side.level,
      isUnread: side.isUnread || !(rank || isNumber),
      setIn: side.setIn ?? setup.game,
      formerName: side.formerName && { ...side.formerName, level: undefined },
    };
  });
}

export const isBeingCarried = (setup: Setup) => ROLES.some((role) => setup[role].setIn);

export function dieQuestion(setup: Setup, apart: boolean): Requests["change_die"][0] {
  const chosen = (role: Role) => {
    const { text, setIn = setup.game, isByLevel = false } = setup[role];
    return { text, game: setIn, byLevel: isByLevel };
  };
  return { game: setup.game, actor: chosen("actor"), opponent: chosen("opponent"), apart };
}

/** A side that Python could not carry stays as typed, and is read on the new die like any other. */
export const withAnswer = (setup: Setup, change?: DieChange): Setup =>
  withSides(setup, (role) => {
    const [side, carried] = [setup[role], change?.[role]];
    if (!side.setIn) return side;
    if (!carried) return { ...side, setIn: undefined, isUnread: true };
    const { text, level, modifier } = carried;
    return { ...side, text, level, modifier, lasting: text, setIn: undefined, isUnread: false };
  });

/** What the changes did to the sides in these roles, with nothing said twice. */
export function toldOf(changes: (DieChange | undefined)[], roles: readonly Role[]): string {
  const sentences = changes.flatMap((change) => roles.map((role) => change?.[role]?.said));
  const isOneContest = changes.length === 1 && roles.length === ROLES.length;
  if (isOneContest) sentences.push(changes[0]?.upset);
  return [...new Set(sentences.filter(Boolean))].join(" ");
}
