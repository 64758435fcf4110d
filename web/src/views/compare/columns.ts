import type { Models } from "../../model/models";
import { inputOf } from "../../model/setup";

export type Columns = Models["columns"];

export const PLACES = ["First game", "Second game"];

/** The last that Python accepted. */
export const contestsIn = ({ left, right }: Columns) => ({
  left: inputOf(left.rested.value),
  right: inputOf(right.rested.value),
});

export const gamesIn = ({ left, right }: Columns) => ({
  left: left.game.value,
  right: right.game.value,
});
