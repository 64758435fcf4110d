// A contest being set up: what the controls say, and Python's latest word on it.

import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import { ask, Refusal } from "../engine/ask";
import { mechanicOf } from "../engine/catalog";
import {
  type Contest,
  type ContestInput,
  type Game,
  ROLES,
  type Role,
  type Scale,
  type Side,
  type Summary,
} from "../engine/shapes";
import { abortable } from "../engine/use-answer";
import { recall } from "../state/tab-memory";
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

export class ContestModel {
  readonly setup: Signal<Setup>;
  /** The last contest that Python accepted. Views draw this, so bad input disturbs none of them. */
  readonly summary: Signal<Summary>;
  readonly error = signal<Refusal | null>(null);
  /** Whether `summary` answers what the controls say now. */
  readonly isCurrent = computed(() => this.answered.value === this.key.value);
  readonly dispose: () => void;
  private readonly key = computed(() => keyOf(this.setup.value));
  private readonly answered: Signal<string>;
  private readonly setupsByGame: Record<string, Setup>;

  /** With a `name`, it survives a reload. */
  constructor(opening: Summary, name?: string) {
    const setup = openingSetup(opening);
    const fresh = { setup, summary: opening, answered: keyOf(setup), byGame: {} };
    const snapshot = () => ({
      setup: this.setup.peek(),
      summary: this.summary.peek(),
      answered: this.answered.peek(),
      byGame: this.setupsByGame,
    });
    const start = (name && recall(name, snapshot)) || fresh;
    this.setup = signal(start.setup);
    this.summary = signal(start.summary);
    this.answered = signal(start.answered);
    this.setupsByGame = start.byGame;
    this.dispose = effect(() => this.follow(this.key.value));
  }

  setSide(role: Role, change: Partial<SideSetup>): void {
    const setup = this.setup.peek();
    this.setup.value = { ...setup, [role]: { ...setup[role], ...change } };
  }

  setOptions(game: Game): void {
    this.setup.value = { ...this.setup.peek(), game };
  }

  /** Each game keeps its own sides, for when the table comes back to it. */
  switchGame(game: Game): void {
    const leaving = this.setup.peek();
    if (leaving.game.key === game.key) return;
    const { opening } = mechanicOf(game.key);
    this.setupsByGame[leaving.game.key] = leaving;
    batch(() => {
      this.summary.value = opening;
      this.answered.value = keyOf(openingSetup(opening));
      this.setup.value = { ...(this.setupsByGame[game.key] ?? openingSetup(opening)), game };
    });
  }

  swap(): void {
    const { game, actor, opponent } = this.setup.peek();
    this.setup.value = { game, actor: opponent, opponent: actor };
  }

  /** A side that stays as it is keeps its name. */
  load(contest: Contest): void {
    const [now, next] = [this.setup.peek(), setupOf(contest)];
    const comparable = this.isCurrent.peek() && isSameGame(now.game, next.game);
    const side = (role: Role) =>
      comparable && this.summary.peek()[role].text === next[role].text ? now[role] : next[role];
    const sides = { actor: side("actor"), opponent: side("opponent") };
    batch(() => {
      this.switchGame(next.game);
      this.setup.value = { game: next.game, ...sides };
    });
  }

  private follow(key: string): (() => void) | undefined {
    this.error.value = null;
    if (key === this.answered.peek()) return;
    const { signal, abort } = abortable();
    ask("odds", { contest: JSON.parse(key) }, { signal }).then(
      (summary) =>
        batch(() => {
          this.summary.value = summary;
          this.answered.value = key;
          this.takeLevels(summary);
        }),
      (error) => {
        this.error.value =
          error instanceof Refusal ? error : new Refusal(error.message, "", "fault");
      },
    );
    return abort;
  }

  private takeLevels(summary: Summary): void {
    for (const role of ROLES) {
      this.setSide(role, { level: summary[role].level, modifier: summary[role].modifier });
    }
  }
}
