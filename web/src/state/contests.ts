// The contests that the views share, and the settings of the Odds view.

import { ContestModel, withOption } from "../contest/model";
import { mechanicOf } from "../engine/catalog";
import type { OddsSettings } from "../engine/shapes";
import { savedGame, saveGame, saveSetting, setting } from "../storage/settings";
import { tabSignal } from "./tab-memory";

/** The Play and Odds views' contest. */
export const play = new ContestModel(mechanicOf("high-roll").opening, "play");

export const columns = {
  left: new ContestModel(mechanicOf("high-roll").opening, "left"),
  right: new ContestModel(mechanicOf("tales").opening, "right"),
};

export const oddsSettings = tabSignal<OddsSettings>("odds", {
  reading: "exactly",
  measure: "win",
  large_table: false,
  target: "80",
});

export function setOddsSettings(change: Partial<OddsSettings>): void {
  oddsSettings.value = { ...oddsSettings.value, ...change };
}

const firstSetup = play.setup.value;
const tabIsNew = tabSignal("new", true);

/** A new tab opens on the game and options that this table last chose. */
export function openSavedGame(): void {
  const isUntouched = tabIsNew.value && play.setup.value === firstSetup;
  tabIsNew.value = false;
  if (!isUntouched) return;
  const game = savedGame(setting.game.value);
  play.switchGame(game);
  play.setOptions(game);
}

// Only these two save anything, so that opening a link never changes the table's own rules.

export function chooseGame(key: string): void {
  play.switchGame(savedGame(key));
  saveSetting("game", key);
}

export function chooseOption(name: string, value: string | number): void {
  const { game } = play.setup.value;
  play.setOptions(withOption(game, name, value));
  saveGame(withOption(savedGame(game.key), name, value));
}
