// The state of each view. It is made once, and the shell hands it to the views.

import { effect, signal } from "@preact/signals";
import { Roller } from "../contest/rolling/roller";
import type { SharedModels } from "../contest/shared-models";
import { ContestModel } from "../contest/state/contest-model";
import { openingState, usableState } from "../contest/state/contest-state";
import { CompareModel } from "../features/compare/compare-model";
import { OPENING_ODDS_SETTINGS } from "../features/odds/one-roll/odds-model";
import { FightModel, Fights, OPENING_VITALS } from "../features/odds/whole-fight/fight-model";
import { PlayModel } from "../features/play/play-model";
import { Router } from "../navigation/router";
import { mechanicOf } from "../python/catalog";
import type { Services } from "../services/services";

export type Models = ReturnType<typeof createModels>;

export function createModels(services: Services) {
  const { engine, memory } = services;
  const opening = () => openingState(mechanicOf("high-roll").opening);
  const contest = (name: string) =>
    new ContestModel(services, memory.lasting(name, opening(), usableState));
  const roller = new Roller(services);
  const play = new PlayModel(services, roller, contest("play"));
  const compare = new CompareModel(services);
  const oddsSettings = memory.signal("odds", OPENING_ODDS_SETTINGS);
  // A link to other odds opens here, and so leaves Play alone.
  const linkedState = signal(opening());
  const linked = new ContestModel(services, linkedState);
  const unkept = () => new ContestModel(services, signal(opening()));
  const fights = new Fights(
    new FightModel(
      [contest("first's attack"), contest("second's attack")],
      memory.lasting("vitals", OPENING_VITALS),
    ),
    new FightModel([unkept(), unkept()], signal(OPENING_VITALS)),
    memory.signal("fight address", ""),
  );
  const router = new Router(services.views, engine.ask, (link, address) => {
    if (link.kind === "fight") return fights.open(address, link.fighters);
    if (link.kind === "compare") compare.open(link);
    if (link.kind !== "odds") return {};
    oddsSettings.value = link.view;
    linkedState.value = openingState(link.summary);
    return { isApart: !play.contest.holds(link.summary) };
  });
  effect(() => {
    // Back can lead to an address that Odds wrote, which spells out the opponent.
    if (play.contest.isCovered.value) router.hideOddsLink();
  });
  const groupContest = contest("group");
  const openScene = memory.lasting("open scene", "");
  const areFoesCovered = memory.lasting("foes covered", false);
  const shared: SharedModels = { play, roller, router, openScene, areFoesCovered };
  return { ...shared, play, linked, compare, oddsSettings, fights, groupContest };
}
