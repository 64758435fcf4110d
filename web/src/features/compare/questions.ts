// The two games, or the two contests, as Python's requests take them.

import { inputOf } from "../../contest/state/setup";
import type { Contest } from "../../python/api";
import type { CompareModel } from "./compare-model";
import type { Both } from "./comparison";

export type Props = { compare: CompareModel };
/** For a part that is drawn only once the contests are known. */
export type WithContests = Props & { contests: Both<Contest> };

export const PLACES = ["First game", "Second game"] as const;

export const inputsOf = ([left, right]: Both<Contest>) => ({
  left: inputOf(left),
  right: inputOf(right),
});
