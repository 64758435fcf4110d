// The Compare view: its comparison, and the two contests that follow from it.

import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import { ContestModel } from "../../contest/state/contest-model";
import { type ContestState, openingState } from "../../contest/state/contest-state";
import { inputOf, isSameContest, isSameGame, setupOf, withOption } from "../../contest/state/setup";
import type { Memory } from "../../platform/tab-memory";
import type { CompareView, Contest, Curves, Game, Summary } from "../../python/api";
import { isGame, mechanicOf, openingOn } from "../../python/catalog";
import type { Services } from "../../services/services";
import {
  type Both,
  bare,
  both,
  type Comparison,
  isSamePair,
  OPENING,
  usableComparison,
} from "./comparison";
import { takeOldComparison } from "./old-versions";

export class CompareModel {
  readonly games = computed(() => this.state.value.games);
  readonly advantage = computed(() => this.state.value.advantage);
  readonly isApart = computed(() => Boolean(this.state.value.apart));
  readonly canUndo = computed(() => Boolean(this.state.value.replaced));
  /** Both games at every advantage. Until `isDerived`, these may be the games before. */
  readonly curves = signal<Curves | undefined>(undefined);
  readonly isDerived = computed(() => {
    const point = this.curves.value?.points[0];
    const [left, right] = this.games.value;
    if (!point) return false;
    return isSameGame(point.left.game, left) && isSameGame(point.right.game, right);
  });
  /** The two contests. Derived ones are unknown until Python has answered for these games. */
  readonly contests = computed(() => this.apart.value ?? this.derived.value);
  /** The last known contests, held still while a slider is dragged, for the charts. */
  readonly rested = signal<Both<Contest> | undefined>(undefined);
  /** Whether `rested` is what the controls say now, and so is fit to share. */
  readonly isSettled = computed(
    () => Boolean(this.contests.value) && this.columns.every(({ isSettled }) => isSettled.value),
  );
  readonly note = computed(() => {
    const [{ note }, contests] = [this.state.value, this.contests.value];
    return note && contests && isSamePair(note.about, contests) ? note.text : "";
  });
  /** The last note, if it was written about other contests than these. */
  readonly earlierNote = computed(() => (this.note.value ? "" : this.state.value.note?.text));
  /** The contests as the odds bars, the dice and the side controls want them. */
  readonly columns: Both<ContestModel>;
  private readonly columnStates: Both<Signal<ContestState>>;
  private readonly state: Signal<Comparison>;
  private readonly apart = computed(() => this.state.value.apart);
  private readonly derived = computed((): Both<Summary> | undefined => {
    const point = this.curves.value?.points.find(
      (point) => point.advantage === this.advantage.value,
    );
    return point && this.isDerived.value ? [point.left, point.right] : undefined;
  });
  /** What the columns hold already. Setting it again would wipe what is being typed. */
  private inColumns?: Both<Contest>;

  constructor(services: Services, memory: Memory = services.memory) {
    this.state = memory.lasting("comparison", OPENING, usableComparison);
    const former = takeOldComparison(memory, this.state.peek() === OPENING);
    if (former) this.state.value = former;
    this.columnStates = both(OPENING.games, (game) => signal(openingState(openingOn(game))));
    this.columns = both(this.columnStates, (state) => new ContestModel(services, state));
  }

  /** The two games, as Python's requests take them. */
  get question(): { left: Game; right: Game } {
    const [left, right] = this.games.value;
    return { left, right };
  }

  /** Keeps the contests up to date while the view is shown. Gives a way to stop. */
  follow(): () => void {
    const stops = [
      effect(() => this.fillColumns(this.contests.value)),
      effect(() => this.readColumns()),
      effect(() => {
        const isSliding = this.columns.some((column) => column.isSliding.value);
        if (!isSliding && this.contests.value) this.rested.value = this.contests.value;
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** The view asks for the curves, so that it can show the wait and stop it. */
  takeCurves(curves: Curves): void {
    const { former, ...now } = this.state.peek();
    const point =
      former && curves.points.find(({ left, right }) => isSamePair([left, right], former));
    batch(() => {
      this.curves.value = curves;
      if (point) this.state.value = { ...now, advantage: point.advantage };
      else if (former) this.state.value = { ...now, apart: former };
    });
  }

  slideTo(advantage: number): void {
    batch(() => this.columns[0].slide(() => this.edit({ advantage })));
  }

  /** Switches to a mechanic as it was last set in this place, or else as it opens. */
  chooseGame(at: 0 | 1, key: string): void {
    const last = this.state.peek().lastGames[at][key];
    this.setGame(at, isGame(last) ? last : mechanicOf(key).opening.game);
  }

  chooseOption(at: 0 | 1, name: string, value: string | number): void {
    this.setGame(at, withOption(this.games.peek()[at], name, value));
  }

  /** Sides set apart stay only while their levels mean the same. */
  setGame(at: 0 | 1, game: Game): void {
    const now = this.state.peek();
    const change = this.under(both(now.games, (old, place) => (place === at ? game : old)));
    const scaleOf = (game: Game) => JSON.stringify([game.key, openingOn(game).scale]);
    if (!now.apart) this.edit(change);
    else if (scaleOf(game) !== scaleOf(now.games[at])) this.leaveApart(change);
    else {
      const apart = both(now.apart, (contest, place) => ({
        ...contest,
        game: change.games[place],
      }));
      this.edit({ ...change, apart });
    }
  }

  /** Sets the sides apart as they are now, for the user to adjust. */
  readonly setApart = (): void => {
    const contests = this.contests.peek();
    if (!contests) return;
    this.inColumns = both(contests, bare);
    this.edit({ apart: this.inColumns });
  };

  useMatch(match: Contest): void {
    const contests = this.contests.peek();
    if (contests) this.edit({ apart: [bare(contests[0]), match] });
  }

  readonly likeForLike = (): void => this.leaveApart({});

  setNote(text: string): void {
    const contests = this.contests.peek();
    if (contests) this.edit({ note: text ? { text, about: both(contests, bare) } : undefined });
  }

  /** Shows exactly a link's two contests and its note. */
  open({ left, right, advantage, note }: CompareView): void {
    const now = this.state.peek();
    const contests: Both<Contest> = [left, right];
    const own = now.apart ?? now.former;
    const isSameGames = isSameGame(left.game, now.games[0]) && isSameGame(right.game, now.games[1]);
    const isSame = own ? isSamePair(own, contests) : isSameGames && advantage === now.advantage;
    const ownNote = now.note && isSamePair(now.note.about, contests) ? now.note.text : "";
    if (isSame && ownNote === note) return;
    this.replace({
      ...this.under([left.game, right.game]),
      advantage: advantage ?? now.advantage,
      apart: advantage === null ? contests : undefined,
      note: note ? { text: note, about: contests } : undefined,
    });
  }

  undo(): undefined {
    this.state.value = this.state.peek().replaced ?? this.state.peek();
  }

  /** The user keeps the new comparison. */
  accept(): void {
    this.edit({});
  }

  private edit(change: Partial<Comparison>): void {
    this.state.value = { ...this.state.peek(), ...change, replaced: undefined };
  }

  /** After several in a row, what the user set is still the one to come back to. */
  private replace(change: Partial<Comparison>): void {
    const now = this.state.peek();
    const isUntouched = JSON.stringify(now) === JSON.stringify(OPENING);
    const replaced = now.replaced ?? (isUntouched ? undefined : now);
    this.state.value = { ...now, ...change, replaced };
  }

  private leaveApart(change: Partial<Comparison>): void {
    const [apart, derived] = [this.apart.peek(), this.derived.peek()];
    const isNoLoss = apart && derived && isSamePair(apart, derived);
    if (isNoLoss) this.edit({ ...change, apart: undefined });
    else this.replace({ ...change, apart: undefined });
  }

  private under(games: Both<Game>) {
    const now = this.state.peek();
    const lastGames = both(now.games, (game, at) => ({ ...now.lastGames[at], [game.key]: game }));
    return { games, lastGames, former: undefined };
  }

  /** A derived contest comes with its odds. For one set apart, its column asks. */
  private fillColumns(contests?: Both<Contest | Summary>): void {
    if (!contests || contests === this.inColumns) return;
    this.inColumns = contests;
    both(contests, (contest, at) => {
      this.columnStates[at].value =
        "odds" in contest
          ? openingState(contest)
          : { ...openingState(openingOn(contest.game)), setup: setupOf(contest) };
    });
  }

  /** Keeps each side that the user adjusts, once Python has accepted it. */
  private readColumns(): void {
    const read = both(this.columns, (column) =>
      column.isCurrent.value ? column.summary.value : undefined,
    );
    const apart = this.apart.peek();
    if (!apart || apart !== this.inColumns) return;
    if (both(apart, (contest, at) => isSameContest(contest, read[at] ?? contest)).every(Boolean))
      return;
    this.inColumns = both(apart, (contest, at) => bare(read[at] ?? contest));
    this.edit({ apart: this.inColumns });
  }
}

export type Props = { compare: CompareModel };
/** For a part that is drawn only once the contests are known. */
export type WithContests = Props & { contests: Both<Contest> };

export const PLACE_NAMES = ["First game", "Second game"] as const;

export const inputsOf = ([left, right]: Both<Contest>) => ({
  left: inputOf(left),
  right: inputOf(right),
});
