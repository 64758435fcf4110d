// A contest being set up, and every change that its controls can make to it.

import { computed, effect, type Signal, signal } from "@preact/signals";
import {
  type Contest,
  type Game,
  ROLES,
  type Role,
  type Side,
  type Summary,
} from "../../python/api";
import { isGame, mechanicOf, openingOn, playable } from "../../python/catalog";
import type { Services } from "../../services/services";
import { ContestAnswers } from "./contest-answers";
import { type ContestState, type FeltContents, underGame } from "./contest-state";
import { coverOpponent, withOpponentCovered } from "./covering";
import { renamed, withSkillAtItsLevel } from "./opponent-name";
import { withSavedSkills } from "./saved-skills";
import { isSameContest, likenessOf, type Setup, withOption, withSides } from "./setup";
import { asText, atLevel, atTotal, type SideSetup, type SkillSource } from "./side";

const REST_MS = 120;

export class ContestModel {
  /** Under the cover, neither this nor anything else here tells of the opponent or the odds. */
  readonly setup = computed(() =>
    this.isCovered.value ? withOpponentCovered(this.trueSetup.value) : this.trueSetup.value,
  );
  /** The last contest that Python accepted. Views draw this, so bad input disturbs none of them. */
  readonly summary = computed(() =>
    this.isCovered.value ? this.opening.value : this.state.value.summary,
  );
  readonly isSliding = signal(false);
  /** The summary, held still while a slider is dragged, so that charts do not slow the drag. */
  readonly rested = computed(() => (this.isSliding.value && this.held) || this.summary.value);
  /** The game's levels and die, which need no answer from Python. */
  readonly opening = computed(() => openingOn(this.game.value));
  readonly game = computed(() => this.trueSetup.value.game);
  readonly error = computed(() => {
    const error = this.answers.error.value;
    return this.isCovered.value && error?.field !== "actor" ? null : error;
  });
  /** Whether `summary` answers what the controls say now. */
  readonly isCurrent = computed(() => this.answers.isCurrent.value);
  /** Whether `rested` also answers what the controls say now. */
  readonly isSettled = computed(() => this.isCurrent.value && !this.isSliding.value);
  readonly isUntouched = computed(() => Boolean(this.state.value.isUntouched));
  readonly canUndo = computed(() => Boolean(this.state.value.replaced) && !this.isCovered.value);
  readonly isCovered = computed(() => this.isCoveredIn(this.game.value.key));
  /** What the last change of die did, until the next edit. */
  readonly dieChange = computed(() => {
    const change = this.answers.dieChange.value;
    return change && this.isCovered.value
      ? { ...change, opponent: change.actor, upset: "" }
      : change;
  });
  private readonly trueSetup = computed(() => this.state.value.setup);
  private readonly answers: ContestAnswers;
  private held?: Summary;
  private resting?: ReturnType<typeof setTimeout>;
  private readonly stopFollowingSkills: () => void;

  /** Only the contest that `isInPlay` has an opponent who can be covered. */
  constructor(
    private readonly services: Services,
    private readonly state: Signal<ContestState>,
    private readonly isInPlay = false,
  ) {
    this.answers = new ContestAnswers(services, state, this.isCovered);
    this.stopFollowingSkills = effect(() => this.followSkills());
  }

  readonly dispose = (): void => {
    this.answers.stop();
    this.stopFollowingSkills();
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
    if (role === "opponent" && this.isCovered.peek()) return;
    const setup = this.trueSetup.peek();
    this.edit({ setup: { ...setup, [role]: { ...setup[role], ...change } } });
  }

  setLevel(role: Role, level: number, modifier = this.trueSetup.peek()[role].modifier): void {
    this.setSide(role, atLevel(this.opening.peek().scale, level, modifier));
  }

  /** Like `setLevel`, but the side's forces count towards it. If they must go, `undo` has them. */
  setTotal(role: Role, total: Pick<Side, "level" | "modifier">): void {
    const setup = this.trueSetup.peek();
    const side = atTotal(this.opening.peek().scale, setup[role], total);
    if (setup[role].forces?.length && !side.forces) this.replace({ ...setup, [role]: side });
    else this.setSide(role, side);
  }

  /** Sets both totals at once, in a way that `undo` takes back. */
  loadLevels(sides: Record<Role, Side>): void {
    const setup = this.trueSetup.peek();
    const { scale } = this.opening.peek();
    this.replace(withSides(setup, (role) => atTotal(scale, setup[role], sides[role])));
  }

  setSkill(role: Role, source: SkillSource): void {
    const who = { name: source.name, skill: source.skill.name, source };
    this.setText(role, source.skill.value, renamed(this.trueSetup.peek()[role], who));
  }

  bringNameBack(role: Role): void {
    const side = this.trueSetup.peek()[role];
    if (side.formerName) this.setSide(role, renamed(side, side.formerName));
  }

  setText(role: Role, text: string, change: Partial<SideSetup> = {}): void {
    this.setSide(role, { ...asText(this.opening.peek().scale, text), ...change });
  }

  readonly swap = (): void => {
    if (this.isCovered.peek()) return;
    const { game, actor, opponent } = this.trueSetup.peek();
    this.edit({ setup: { game, actor: opponent, opponent: actor } });
  };

  /** Covers the opponent in every game, so that a switch of game does not look like a way round. */
  cover(): void {
    const games = new Set([this.game.peek().key, ...playable.map(({ key }) => key)]);
    this.accept();
    coverOpponent(this.services.cover, this.state, [...games]);
  }

  isCoveredIn(game: string): boolean {
    return this.isInPlay && Boolean(this.services.cover.opponent.value?.games.includes(game));
  }

  /** The dice have settled it. */
  afterRoll(): void {
    if (this.isCovered.peek()) this.services.cover.rolledIn(this.game.peek().key);
  }

  /** The setup to roll, once Python has said what a change of die makes of it. It is not for show. */
  async carried(): Promise<Setup> {
    let stop = () => {};
    await new Promise<void>((done) => {
      stop = this.answers.isCarrying.subscribe((isCarrying) => {
        if (!isCarrying) done();
      });
    });
    stop();
    return this.trueSetup.peek();
  }

  setOption(name: string, value: string | number): void {
    this.setGame(withOption(this.trueSetup.peek().game, name, value));
  }

  setGame(game: Game): void {
    this.edit(underGame(this.state.peek(), game, this.isCoveredIn(game.key)));
  }

  /** Switches to a game as it was last set here, or else as it opens. */
  returnTo(key: string): void {
    const last = this.state.peek().byGame[key]?.game;
    this.setGame(isGame(last) ? last : mechanicOf(key).opening.game);
  }

  /** Once all is quiet, gets the odds that the sliders can reach. Gives a way to call that off. */
  fetchAhead(): () => void {
    return this.answers.fetchAhead();
  }

  /** Like `setGame`, but it does not count as something that the player set. */
  openOn(game: Game): void {
    this.state.value = { ...underGame(this.state.peek(), game), isUntouched: true };
  }

  holds(contest: Contest): boolean {
    return isSameContest(this.summary.peek(), contest);
  }

  /** Puts a whole contest in the place of this one, which `undo` brings back. */
  replace(setup: Setup, trays?: FeltContents): void {
    const state = this.state.peek();
    const isSame = likenessOf(setup) === likenessOf(state.setup);
    const isNoLoss = !trays?.note && (isSame || (state.isUntouched && !trays));
    // After several in a row, what the player set is still the one to come back to.
    const replaced = state.replaced ?? (isNoLoss ? undefined : { state, trays });
    this.answers.dieChange.value = undefined;
    this.state.value = {
      ...(isSame ? state : { ...underGame(state, setup.game), setup }),
      replaced,
      isUntouched: false,
    };
  }

  undo(): FeltContents | undefined {
    const { replaced } = this.state.peek();
    if (replaced) this.state.value = replaced.state;
    return replaced?.trays;
  }

  /** The player keeps the new contest. */
  accept(): void {
    this.edit({});
  }

  private edit(change: Partial<ContestState>): void {
    this.answers.dieChange.value = undefined;
    const now = this.state.peek();
    // Undo is not offered under the cover, so an edit there does not turn it down.
    const replaced = this.isCovered.peek() ? now.replaced : undefined;
    this.state.value = { ...now, ...change, isUntouched: false, replaced };
  }

  /** A side that was taken from a saved skill changes when that skill is edited. */
  private followSkills(): void {
    const { characters } = this.services.storage;
    const [setup, { scale }] = [this.trueSetup.value, this.opening.value];
    const next = withSides(setup, (role) =>
      withSavedSkills(setup[role], scale, (id) => {
        if (!characters.loaded.value) void characters.load();
        return characters.get(characters.heirOf(id));
      }),
    );
    // An actor uses the same skill with a die more or less. An opponent's level is the task.
    next.opponent = withSkillAtItsLevel(next.opponent, scale);
    if (ROLES.some((role) => next[role] !== setup[role]))
      this.state.value = { ...this.state.peek(), setup: next };
  }
}
