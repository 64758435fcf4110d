// The table's own contest, and what lies in its trays.

import type { Signal } from "@preact/signals";
import { ROLES, type Roll } from "../engine/api";
import { type ContestModel, withOption } from "./contest";
import type { HandFaces, Roller, Shown } from "./roller";
import type { Services } from "./services";

export class PlayModel {
  readonly onTable: Signal<Shown | null>;
  readonly note: Signal<string>;

  constructor(
    private readonly services: Services,
    private readonly roller: Roller,
    readonly contest: ContestModel,
  ) {
    this.onTable = services.memory.signal<Shown | null>("roll", null);
    this.note = services.memory.signal("note", "");
  }

  /** A new tab opens on the game and options that this table last chose. */
  async openSavedGame(): Promise<void> {
    const { settings } = this.services.storage;
    const [tabIsNew, first] = [this.services.memory.signal("new", true), this.contest.setup.peek()];
    await settings.load();
    if (tabIsNew.value && this.contest.setup.peek() === first) {
      const game = settings.savedGame(settings.game.value);
      this.contest.switchGame(game);
      this.contest.setOptions(game);
    }
    tabIsNew.value = false;
  }

  // Only these two save anything, so that opening a link never changes the table's own rules.

  readonly chooseGame = (key: string): void => {
    const { settings } = this.services.storage;
    this.contest.switchGame(settings.savedGame(key));
    settings.choose("game", key);
  };

  readonly chooseOption = (name: string, value: string | number): void => {
    const { game } = this.contest.setup.peek();
    this.contest.setOptions(withOption(game, name, value));
    this.services.storage.settings.chooseOption(game.key, name, value);
  };

  readonly roll = async (faces?: HandFaces): Promise<void> => {
    const note = this.note.value;
    this.onTable.value = await this.roller.contest(this.contest.setup.value, note, faces);
    if (this.note.value === note) this.note.value = "";
  };

  async plainThrow(dice: string, note: string, faces: string | null): Promise<void> {
    this.onTable.value = await this.roller.plainThrow(dice, note, faces);
  }

  /** The trays are cleared, since their sides would no longer match the controls. */
  readonly swap = (): void => {
    this.contest.swap();
    this.onTable.value = null;
  };

  /** Sets up an earlier roll, and throws it afresh. */
  repeat(roll: Roll): void {
    if (roll.kind === "throw") {
      this.plainThrow(roll.tray.side, roll.record.note, null).catch(this.roller.explain);
      return;
    }
    this.contest.load(roll.contest);
    for (const role of ROLES) {
      this.contest.setSide(role, { name: roll.labels[role], skill: roll.labels[`${role}_skill`] });
    }
    this.note.value = roll.labels.note;
    this.roll().catch(this.roller.explain);
  }
}
