// The state of each view. It is made once, and the shell hands it to the views.

import type { Signal } from "@preact/signals";
import type { OddsSettings } from "../engine/api";
import { mechanicOf } from "../engine/catalog";
import { ContestModel, openingState } from "./contest";
import { PlayModel } from "./play";
import { Roller } from "./roller";
import { Router } from "./router";
import type { Services } from "./services";

/** What the Odds view's cards work on. */
export type OddsModel = { model: ContestModel; settings: Signal<OddsSettings> };
export type Models = ReturnType<typeof createModels>;

const ODDS: OddsSettings = { reading: "exactly", measure: "win", large_table: false, target: "80" };

export function createModels(services: Services) {
  const { engine, memory } = services;
  const contest = (name: string, game: string) =>
    new ContestModel(engine.ask, memory.signal(name, openingState(mechanicOf(game).opening)));
  const roller = new Roller(services);
  const play = new PlayModel(services, roller, contest("play", "high-roll"));
  const columns = { left: contest("left", "high-roll"), right: contest("right", "tales") };
  const oddsSettings = memory.signal("odds", ODDS);
  const router = new Router(engine.ask, (view) => {
    if (view.kind === "odds") {
      play.contest.load(view.contest);
      oddsSettings.value = view.view;
    } else {
      columns.left.load(view.left);
      columns.right.load(view.right);
    }
  });
  return { roller, play, columns, oddsSettings, router };
}
