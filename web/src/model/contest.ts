// A contest being set up: what the controls say, and Python's latest word on it.

import { computed, effect, type Signal, signal } from "@preact/signals";
import {
  type Contest,
  type ContestInput,
  type Game,
  type Labels,
  ROLES,
  type Role,
  type Scale,
  type Side,
  type Summary,
} from "../engine/api";
import { mechanicOf } from "../engine/catalog";
import type { Ask } from "../engine/queue";
import { Refusal } from "../engine/refusal";
import { withSign } from "../ui/words";

/** `text` is as typed, and may be wrong. `level` and `modifier` are the last good ones. */
export type SideSetup = Side & { name: string; skill: string; sum?: ForceSum };
/** Named forces, which stand for the side for as long as its text is their `total`. */
export type ForceSum = { total: string; forces: { name: string; value: string }[] };
export type Setup = { game: Game } & Record<Role, SideSetup>;

const UNNAMED = { name: "", skill: "" };

export const inputOf = ({ game, actor, opponent }: Contest): ContestInput => ({
  game,
  actor: actor.text,
  opponent: opponent.text,
});
export const withOption = (game: Game, name: string, value: string | number): Game => ({
  ...game,
  options: { ...game.options, [name]: value },
});
export const isSameGame = (a: Game, b: Game) =>
  a.key === b.key && Object.keys(a.options).every((name) => a.options[name] === b.options[name]);
/** A level as a player would type it, for Python to read. */
export const typedSide = (scale: Scale, level: number, modifier: number) =>
  scale.isPool ? `${level}d${modifier ? withSign(modifier) : ""}` : `+${level}`;
const keyOf = (contest: Contest) => JSON.stringify(inputOf(contest));
const setupOf = ({ game, actor, opponent }: Contest): Setup => ({
  game,
  actor: { ...UNNAMED, ...actor },
  opponent: { ...UNNAMED, ...opponent },
});

/** With ranks for numbers, since a rank still means the same after a change of die. */
function openingSetup(opening: Summary): Setup {
  const setup = setupOf(opening);
  for (const role of ROLES) {
    const rank = opening.scale.ranks.find(({ level }) => level === opening[role].level);
    if (rank) setup[role].text = rank.name;
  }
  return setup;
}

export const labelsOf = ({ actor, opponent }: Setup, note: string): Labels => ({
  actor: actor.name,
  opponent: opponent.name,
  actor_skill: actor.skill,
  opponent_skill: opponent.skill,
  note,
});

export type ContestState = {
  setup: Setup;
  summary: Summary;
  /** The question that `summary` answers. */
  answered: string;
  /** Each game keeps its own sides, for when the table comes back to it. */
  byGame: Record<string, Setup>;
};

export function openingState(summary: Summary): ContestState {
  const setup = openingSetup(summary);
  return { setup, summary, answered: keyOf(setup), byGame: {} };
}

export class ContestModel {
  readonly setup = computed(() => this.state.value.setup);
  /** The last contest that Python accepted. Views draw this, so bad input disturbs none of them. */
  readonly summary = computed(() => this.state.value.summary);
  readonly error = signal<Refusal | null>(null);
  /** Whether `summary` answers what the controls say now. */
  readonly isCurrent = computed(() => this.state.value.answered === this.key.value);
  readonly dispose: () => void;
  private readonly key = computed(() => keyOf(this.setup.value));

  constructor(
    private readonly ask: Ask,
    private readonly state: Signal<ContestState>,
  ) {
    this.dispose = effect(() => this.follow(this.key.value));
  }

  setSide(role: Role, change: Partial<SideSetup>): void {
    this.setSetup({ [role]: { ...this.setup.peek()[role], ...change } });
  }

  setOptions(game: Game): void {
    this.setSetup({ game });
  }

  switchGame(game: Game): void {
    this.state.value = this.switchedTo(game);
  }

  swap(): void {
    const { actor, opponent } = this.setup.peek();
    this.setSetup({ actor: opponent, opponent: actor });
  }

  /** A side that stays as it is keeps its name. */
  load(contest: Contest): void {
    const [now, next] = [this.setup.peek(), setupOf(contest)];
    const comparable = this.isCurrent.peek() && isSameGame(now.game, next.game);
    const side = (role: Role) =>
      comparable && this.summary.peek()[role].text === next[role].text ? now[role] : next[role];
    const setup = { game: next.game, actor: side("actor"), opponent: side("opponent") };
    this.state.value = { ...this.switchedTo(next.game), setup };
  }

  private switchedTo(game: Game): ContestState {
    const state = this.state.peek();
    if (state.setup.game.key === game.key) return state;
    const opening = openingState(mechanicOf(game.key).opening);
    const byGame = { ...state.byGame, [state.setup.game.key]: state.setup };
    return { ...opening, byGame, setup: { ...(byGame[game.key] ?? opening.setup), game } };
  }

  private setSetup(change: Partial<Setup>): void {
    const state = this.state.peek();
    this.state.value = { ...state, setup: { ...state.setup, ...change } };
  }

  private follow(key: string): (() => void) | undefined {
    this.error.value = null;
    if (key === this.state.peek().answered) return;
    const asking = new AbortController();
    this.ask("odds", { contest: JSON.parse(key) }, { signal: asking.signal }).then(
      (summary) => {
        const { setup, byGame } = this.state.peek();
        const read = (role: Role) => ({ ...setup[role], ...summary[role], text: setup[role].text });
        const sides = { actor: read("actor"), opponent: read("opponent") };
        this.state.value = { setup: { ...setup, ...sides }, summary, answered: key, byGame };
      },
      (error) => {
        this.error.value =
          error instanceof Refusal ? error : new Refusal(error.message, "", "fault");
      },
    );
    return () => asking.abort();
  }
}
