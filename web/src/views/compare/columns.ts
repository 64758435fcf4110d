import type { Models } from "../../model/models";
import { inputOf } from "../../model/setup";

export type Columns = Models["columns"];

export const PLACES = ["First game", "Second game"];

/** The last that Python accepted. */
export const contestsIn = ({ left, right }: Columns) => ({
  left: inputOf(left.summary.value),
  right: inputOf(right.summary.value),
});

export const gamesIn = ({ left, right }: Columns) => ({
  left: left.setup.value.game,
  right: right.setup.value.game,
});
