// A contest being set up: what the controls say, and Python's latest word on it.

import { computed, effect, type Signal, signal } from "@preact/signals";
import {
  type Contest,
  type DieChange,
  type Game,
  type Labels,
  ROLES,
  type Role,
  type Side,
  type Summary,
} from "../../python/api";
import { BUILD, isGame, mechanicOf, openingOn, playable } from "../../python/catalog";
import { Refusal } from "../../python/refusal";
import type { Shown } from "../../python/rolls";
import type { Services } from "../../services/services";
import { carriedTo, dieQuestion, isBeingCarried, withAnswer } from "./die-change";
import { nameAtLevel, renamed, withNameSettled } from "./names";
import { EverydayOdds } from "./prefetched-odds";
import {
  inputOf,
  isSameGame,
  likenessOf,
  type Setup,
  setupOf,
  withOption,
  withSides,
} from "./setup";
import { asText, atLevel, type SideSetup, type SkillSource, withSavedSkills } from "./side";

const QUIET_MS = 400;
const REST_MS = 120;

/** What lay on the table with a contest. */
type Trays = { onTable: Shown | null; note: string };

export type ContestState = {
  setup: Setup;
  summary: Summary;
  /** The question that `summary` answers. */
  answered: string;
  /** Each game keeps its own sides, for when the table comes back to it. */
  byGame: Record<string, Setup>;
  /** Nobody has set anything yet. */
  isUntouched?: boolean;
  /** The games whose opponents are under the cover, starting with the one in which it was laid. */
  covered?: string[];
  /** What a whole new contest took the place of, until the player carries on with that. */
  replaced?: { state: ContestState; trays?: Trays };
};

/** Another build may answer differently. */
const questionOf = (contest: Contest) => JSON.stringify([inputOf(contest), BUILD]);

export function openingState(summary: Summary, labels?: Labels): ContestState {
  const setup = setupOf(summary, labels);
  return { setup, summary, answered: questionOf(setup), byGame: {}, isUntouched: true };
}

/** A state that an earlier visit left, if this build can take it up. */
export const revived = (kept: ContestState) =>
  isGame(kept.setup?.game) && kept.summary?.odds ? kept : undefined;

export class ContestModel {
  readonly setup = computed(() => this.state.value.setup);
  /** The last contest that Python accepted. Views draw this, so bad input disturbs none of them. */
  readonly summary = computed(() => this.state.value.summary);
  readonly isSliding = signal(false);
  /** The summary, held still while a slider is dragged, so that charts do not slow the drag. */
  readonly rested = computed(() => (this.isSliding.value && this.held) || this.summary.value);
  /** The game's levels and die, which need no answer from Python. */
  readonly opening = computed(() => openingOn(this.game.value));
  readonly game = computed(() => this.setup.value.game);
  readonly error = signal<Refusal | null>(null);
  /** Whether `summary` answers what the controls say now. */
  readonly isCurrent = computed(() => this.state.value.answered === this.question.value);
  /** Whether `rested` does too. */
  readonly isSettled = computed(() => this.isCurrent.value && !this.isSliding.value);
  readonly isUntouched = computed(() => Boolean(this.state.value.isUntouched));
  readonly canUndo = computed(() => Boolean(this.state.value.replaced));
  /** While it is, the page shows nothing that tells the opponent's level or the odds. */
  readonly isCovered = computed(() => this.covered.value.includes(this.game.value.key));
  /** What the last change of die did, until the next edit. */
  readonly dieChange = signal<DieChange | undefined>(undefined);
  private readonly covered = computed(() => this.state.value.covered ?? []);
  private readonly isCarrying = computed(() => isBeingCarried(this.setup.value));
  private readonly question = computed(() => questionOf(this.setup.value));
  private readonly everyday: EverydayOdds;
  private held?: Summary;
  private resting?: ReturnType<typeof setTimeout>;
  private readonly stops: (() => void)[];

  constructor(
    private readonly services: Services,
    private readonly state: Signal<ContestState>,
  ) {
    this.everyday = new EverydayOdds(services.engine.ask);
    const unread = ROLES.map((role) => {
      const question = computed(() => {
        const { game, [role]: side } = this.setup.value;
        return side.isUnread && !side.setIn ? JSON.stringify({ game, text: side.text }) : "";
      });
      return effect(() => this.read(role, question.value));
    });
    const dieAsked = computed(() =>
      this.isCarrying.value
        ? JSON.stringify(dieQuestion(this.setup.value, this.isCovered.value))
        : "",
    );
    // A state that is swapped in may hold the same question without its answer.
    const unanswered = computed(() => (this.isCurrent.value ? "" : this.question.value));
    this.stops = [
      effect(() => this.carry(dieAsked.value)),
      ...unread,
      effect(() => this.ask(unanswered.value, this.isCarrying.value)),
      effect(() => this.followSkills()),
    ];
  }

  readonly dispose = (): void => {
    for (const stop of this.stops) stop();
  };

  /** Makes a change that a slider has asked for, and may at once ask for again. */
  slide(change: () => void): void {
    this.held = this.rested.peek();
    this.isSliding.value = true;
    clearTimeout(this.resting);
    this.resting = setTimeout(() => (this.isSliding.value = false), REST_MS);
    change();
  }

  setSide(role: Role, change: Partial<SideSetup>): void {
    const setup = this.setup.peek();
    const side = { ...setup[role], ...change };
    const formerForces = side.forces ? undefined : (setup[role].forces ?? side.formerForces);
    this.edit({ setup: { ...setup, [role]: { ...side, formerForces } } });
  }

  setLevel(role: Role, level: number, modifier = this.setup.peek()[role].modifier): void {
    this.setSide(role, this.movedTo(role, level, modifier));
  }

  /** Both levels at once, in a way that `undo` takes back. */
  loadLevels(sides: Record<Role, Side>): void {
    const setup = this.setup.peek();
    const moved = (role: Role) => this.movedTo(role, sides[role].level, sides[role].modifier);
    this.replace(withSides(setup, (role) => ({ ...setup[role], ...moved(role) })));
  }

  setSkill(role: Role, source: SkillSource): void {
    const who = { name: source.name, skill: source.skill.name, source };
    this.setText(role, source.skill.value, renamed(this.setup.peek()[role], who));
  }

  bringNameBack(role: Role): void {
    const side = this.setup.peek()[role];
    if (side.formerName) this.setSide(role, { ...renamed(side, side.formerName), isNameNew: true });
  }

  setText(role: Role, text: string, change: Partial<SideSetup> = {}): void {
    this.setSide(role, { ...asText(this.opening.peek().scale, text), ...change });
  }

  readonly swap = (): void => {
    if (this.isCovered.peek()) return;
    const { game, actor, opponent } = this.setup.peek();
    this.edit({ setup: { game, actor: opponent, opponent: actor } });
  };

  /** Covers the opponent in every game, so that a switch of game does not look like a way round. */
  cover(): void {
    this.edit({ covered: [...new Set([this.game.peek().key, ...playable.map(({ key }) => key)])] });
  }

  readonly uncover = (): void => this.edit({ covered: [] });

  /** Whether a saved character is under the cover, where their skills would give the level away. */
  hides({ id, name }: { id: string; name: string }): boolean {
    const { setup, byGame } = this.state.value;
    return this.covered.value.some((key) => {
      const opponent = (key === setup.game.key ? setup : byGame[key])?.opponent;
      const sources = [opponent?.source, ...(opponent?.forces ?? []).map(({ source }) => source)];
      return opponent?.name === name || sources.some((source) => source?.id === id);
    });
  }

  /** The dice have been thrown. A roll in another game leaves the first one's secret covered. */
  afterRoll(): void {
    const { setup, covered = [], ...rest } = this.state.peek();
    const { key } = setup.game;
    this.state.value = {
      ...rest,
      setup: withSides(setup, (role) => withNameSettled(setup[role])),
      covered: covered[0] === key ? [] : covered.filter((other) => other !== key),
    };
  }

  /** The setup, once Python has said what a change of die makes of it. */
  async carried(): Promise<Setup> {
    let stop = () => {};
    await new Promise<void>((done) => {
      stop = this.isCarrying.subscribe((isCarrying) => isCarrying || done());
    });
    stop();
    return this.setup.peek();
  }

  setOption(name: string, value: string | number): void {
    this.setGame(withOption(this.setup.peek().game, name, value));
  }

  setGame(game: Game): void {
    this.edit(this.under(game));
  }

  /** To a game as it was last set here, or else as it opens. */
  returnTo(key: string): void {
    const last = this.state.peek().byGame[key]?.game;
    this.setGame(isGame(last) ? last : mechanicOf(key).opening.game);
  }

  /** Once all is quiet, gets the odds that the sliders can reach. Gives a way to call that off. */
  fetchAhead(): () => void {
    const asking = new AbortController();
    const timer = setInterval(() => {
      if (this.services.engine.status.peek().state !== "ready") return;
      clearInterval(timer);
      this.everyday.fetch(this.summary.peek(), asking.signal).catch(() => {}); // Each is then asked for.
    }, QUIET_MS);
    return () => {
      clearInterval(timer);
      asking.abort();
    };
  }

  /** As `setGame`, but on nobody's say-so. */
  openOn(game: Game): void {
    this.state.value = { ...this.under(game), isUntouched: true };
  }

  holds({ game, actor, opponent }: Contest): boolean {
    const read = this.summary.peek();
    return (
      isSameGame(read.game, game) &&
      read.actor.text === actor.text &&
      read.opponent.text === opponent.text
    );
  }

  /** Puts a whole contest in the place of this one, which `undo` brings back. */
  replace(setup: Setup, trays?: Trays): void {
    const state = this.state.peek();
    const isSame = likenessOf(setup) === likenessOf(state.setup);
    const isNoLoss = !trays?.note && (isSame || (state.isUntouched && !trays));
    // After several in a row, what the player set is still the one to come back to.
    const replaced = state.replaced ?? (isNoLoss ? undefined : { state, trays });
    this.dieChange.value = undefined;
    this.state.value = {
      ...(isSame ? state : { ...this.under(setup.game), setup }),
      replaced,
      isUntouched: false,
    };
  }

  undo(): Trays | undefined {
    const { replaced } = this.state.peek();
    if (replaced) this.state.value = replaced.state;
    return replaced?.trays;
  }

  /** The player keeps the new contest. */
  accept(): void {
    this.edit({});
  }

  private edit(change: Partial<ContestState>): void {
    this.dieChange.value = undefined;
    this.state.value = { ...this.state.peek(), ...change, isUntouched: false, replaced: undefined };
  }

  private movedTo(role: Role, level: number, modifier: number): Partial<SideSetup> {
    // An actor is the same person with a die more or less. An opponent at another level is not.
    const name = role === "opponent" ? nameAtLevel(this.setup.peek().opponent, level) : {};
    return { ...atLevel(this.opening.peek().scale, level, modifier), ...name };
  }

  private under(game: Game): ContestState {
    const now = this.state.peek();
    const byGame = { ...now.byGame, [now.setup.game.key]: now.setup };
    const opening = openingState(openingOn(game));
    const last = byGame[game.key] ?? opening.setup;
    const setup = carriedTo(game, last, Boolean(now.covered?.includes(game.key)));
    const isStillOf = last === now.setup && questionOf(setup) !== opening.answered;
    const { summary, answered } = isStillOf ? now : opening;
    return { setup, summary, answered, byGame, isUntouched: now.isUntouched, covered: now.covered };
  }

  private ask(question: string, isCarrying: boolean): (() => void) | undefined {
    this.error.value = null;
    if (isCarrying || !question) return;
    const known = this.everyday.find(this.setup.peek());
    if (known) {
      this.state.value = { ...this.state.peek(), summary: known, answered: question };
      return;
    }
    const asking = new AbortController();
    const contest = inputOf(this.setup.peek());
    this.services.engine.ask("odds", { contest }, { signal: asking.signal }).then(
      (summary) => (this.state.value = { ...this.state.peek(), summary, answered: question }),
      (error) => {
        this.error.value =
          error instanceof Refusal ? error : new Refusal(error.message, "", "fault");
      },
    );
    return () => asking.abort();
  }

  private carry(question: string): (() => void) | undefined {
    if (!question) return;
    const asking = new AbortController();
    const take = (change?: DieChange) => {
      const now = this.state.peek();
      this.state.value = { ...now, setup: withAnswer(now.setup, change) };
      this.dieChange.value = change;
    };
    this.services.engine
      .ask("change_die", JSON.parse(question), { signal: asking.signal })
      .then(take, (error) => {
        take();
        this.services.notices.notify(`Check both sides on the new die. ${error.message}`);
      });
    return () => asking.abort();
  }

  /** Each side apart, so that one which is wrong does not hold up the other. */
  private read(role: Role, question: string): (() => void) | undefined {
    if (!question) return;
    const asking = new AbortController();
    this.services.engine.ask("side", JSON.parse(question), { signal: asking.signal }).then(
      ({ level, modifier, lasting }) => {
        const now = this.state.peek();
        const side = { ...now.setup[role], level, modifier, lasting, isUnread: false };
        this.state.value = { ...now, setup: { ...now.setup, [role]: side } };
      },
      () => {}, // The question about the odds reports it.
    );
    return () => asking.abort();
  }

  private followSkills(): void {
    const { characters } = this.services.storage;
    const [setup, { scale }] = [this.setup.value, this.opening.value];
    const next = withSides(setup, (role) =>
      withSavedSkills(setup[role], scale, (id) => {
        if (!characters.loaded.value) void characters.load();
        return characters.get(id);
      }),
    );
    if (ROLES.some((role) => next[role] !== setup[role]))
      this.state.value = { ...this.state.peek(), setup: next };
  }
}
