// The state that several features use. Each is handed it as props, beside any state of its own.

import type { Signal } from "@preact/signals";
import type { Router } from "../navigation/router";
import type { Contest, Labels, Roll } from "../python/api";
import type { Roller } from "./rolling/roller";
import type { GameChoice } from "./state/game-choice";

/** What other features may do with the contest that is open in Play. */
export type PlayHandle = GameChoice & {
  /** Whether Just my dice is chosen, which puts the opponent out of sight. */
  isAloneChosen: Signal<boolean>;
  /** Puts another contest in Play, in a way that `undo` takes back. Gives whether it could. */
  take(contest: Contest, labels?: Labels): boolean;
  undo(): void;
  /** Covers its opponent. */
  cover(): void;
  /** Sets up an earlier roll, and throws it afresh. */
  repeat(roll: Roll): void;
  /** Does work that may change the saved game, such as an import, and then switches to that game. */
  followingSettings<Value>(work: () => Promise<Value>): Promise<Value>;
};

export type SharedModels = {
  play: PlayHandle;
  roller: Roller;
  router: Router;
  /** The id of the scene that the Table shows. */
  openScene: Signal<string>;
};
