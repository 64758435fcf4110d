// How a view changes the game of its contest, and that game's options.

import type { Game } from "../../python/api";
import type { ContestModel } from "./contest-model";

export type GameChoice = {
  contest: ContestModel;
  chooseGame(key: string): void;
  chooseOption(name: string, value: string | number): void;
  /** Where more than its contest must follow. */
  setGame?(game: Game): void;
  /** What a change of die did, where the sides on show are not just its contest's two. */
  dieChanged?: string;
};

/** For a contest that stands alone, whose choices are not saved as settings. */
export const choiceFor = (contest: ContestModel): GameChoice => ({
  contest,
  chooseGame: (key) => contest.returnTo(key),
  chooseOption: (name, value) => contest.setOption(name, value),
});
