import type { Signal } from "@preact/signals";
import type { ContestModel } from "../../../contest/state/contest-model";
import type { OddsSettings } from "../../../python/api";

/** What the Odds view's cards work on. */
export type OddsModel = { model: ContestModel; settings: Signal<OddsSettings> };

export const OPENING_ODDS_SETTINGS: OddsSettings = {
  reading: "exactly",
  measure: "win",
  large_table: false,
  target: "80",
};
