// The table's own contest, and what lies in its trays.

import { batch, type Signal } from "@preact/signals";
import type { Contest, Labels, Roll } from "../engine/api";
import type { ContestModel } from "./contest";
import type { HandFaces, Roller } from "./roller";
import type { Services } from "./services";
import { setupOf } from "./setup";
import type { Shown } from "./shown";

/** How a contest's game and options are chosen. */
export type GameChoice = {
  contest: ContestModel;
  chooseGame(key: string): void;
  chooseOption(name: string, value: string | number): void;
};

export class PlayModel implements GameChoice {
  readonly onTable: Signal<Shown | null>;
  /** For the next roll only. */
  readonly note: Signal<string>;

  constructor(
    private readonly services: Services,
    private readonly roller: Roller,
    readonly contest: ContestModel,
  ) {
    this.onTable = services.memory.signal<Shown | null>("roll", null);
    roller.follow(this.onTable);
    this.note = services.memory.signal("note", "");
  }

  /** With no contest left from last time, it opens on the game and options that are saved. */
  async openSavedGame(): Promise<void> {
    const { settings } = this.services.storage;
    await settings.load();
    if (this.contest.isUntouched.peek())
      this.contest.openOn(settings.savedGame(settings.game.value));
  }

  // Only these two save anything, so that opening a link never changes the table's own rules.

  readonly chooseGame = (key: string): void => {
    const { settings } = this.services.storage;
    if (key !== this.contest.setup.peek().game.key) this.contest.setGame(settings.savedGame(key));
    settings.choose("game", key);
  };

  readonly chooseOption = (name: string, value: string | number): void => {
    this.contest.setOption(name, value);
    this.services.storage.settings.chooseOption(this.contest.setup.peek().game.key, name, value);
  };

  readonly roll = async (faces?: HandFaces): Promise<void> => {
    const shown = await this.roller.contest(this.contest, () => this.note.peek(), faces);
    batch(() => {
      this.onTable.value = shown;
      if (this.note.peek() === shown.roll.record.note) this.note.value = "";
    });
  };

  async plainThrow(dice: string, note: string, faces: string | null): Promise<void> {
    this.onTable.value = await this.roller.plainThrow(this.contest, dice, note, faces);
  }

  /** Puts another contest on the table, in a way that `undo` takes back. */
  take(contest: Contest, labels?: Labels): void {
    const trays = { onTable: this.onTable.peek(), note: this.note.peek() };
    batch(() => {
      this.contest.replace(
        setupOf(contest, labels),
        trays.onTable || trays.note ? trays : undefined,
      );
      this.note.value = labels?.note ?? "";
    });
  }

  readonly undo = (): void =>
    batch(() => {
      const trays = this.contest.undo();
      if (trays) [this.onTable.value, this.note.value] = [trays.onTable, trays.note];
    });

  /** Sets up an earlier roll, and throws it afresh. */
  repeat(roll: Roll): void {
    if (roll.kind === "roll") this.take(roll.contest, roll.labels);
    const rolling =
      roll.kind === "roll" ? this.roll() : this.plainThrow(roll.tray.side, roll.record.note, null);
    rolling.catch(this.roller.explain);
  }
}
