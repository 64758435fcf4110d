// Every view, in the order of the tabs and menus. Its key is its route, and the name of its icon.

import { type ComponentType, h } from "preact";
import { unlessCovered } from "../contest/controls/cover";
import { OpeningView, RefusedView } from "../features/opened-links/opening-view";
import { SharedRollView } from "../features/opened-links/shared-roll-view";
import { PlayView } from "../features/play/play-view";
import type { Route } from "../navigation/router";
import type { OpenedLink } from "../python/api";
import type { View } from "../services/view-list";
import { lazy, lazySheet } from "../ui/lazy";
import type { Models } from "./models";

type Props<Kind> = Models & Omit<Route, "item"> & { item: Extract<OpenedLink, { kind: Kind }> };

/** Has the compiler check that a view's component can show each kind of link that it opens. */
const view = <Kind extends OpenedLink["kind"] = never>(
  about: View & { opens?: Kind[] },
  Component: ComponentType<Props<NoInfer<Kind>>>,
) => ({ ...about, Component: Component as unknown as ComponentType<Models & Route> });

const ChallengeSheet = lazySheet(
  async () => (await import("../features/challenges/set-challenge-sheet")).ChallengeSheet,
);

export const VIEWS = {
  play: view({ title: "Play", under: "tabs" }, (models) =>
    h(PlayView, { ...models, ChallengeSheet }),
  ),
  table: view(
    { title: "Table", under: "tabs", alias: "scene" },
    lazy(async () => (await import("../features/table/table-view")).TableView),
  ),
  odds: view(
    { title: "Odds", under: "tabs", opens: ["odds"] },
    unlessCovered(lazy(async () => (await import("../features/odds/one-roll/odds-view")).OddsView)),
  ),
  compare: view(
    { title: "Compare", under: "tabs", opens: ["compare"] },
    lazy(async () => (await import("../features/compare/compare-view")).CompareView),
  ),
  more: view(
    { title: "More", under: "tabs" },
    lazy(async () => (await import("../features/more/more-view")).MoreView),
  ),
  scenes: view(
    { title: "Scenes", under: "table" },
    lazy(async () => (await import("../features/table/scenes-view")).ScenesView),
  ),
  recap: view(
    { title: "Recap", under: "table" },
    lazy(async () => (await import("../features/table/recap-view")).RecapView),
  ),
  characters: view(
    { title: "Characters", under: "table" },
    lazy(async () => (await import("../features/characters/characters-view")).CharactersView),
  ),
  group: view(
    { title: "Group roll", under: "table" },
    lazy(async () => (await import("../features/group-roll/group-view")).GroupView),
  ),
  fight: view(
    { title: "A whole fight", under: "odds", opens: ["fight"] },
    lazy(async () => (await import("../features/odds/whole-fight/fight-view")).FightView),
  ),
  sealed: view(
    {
      title: "Challenges",
      under: "more",
      summary: "Paste any link, and see what waits on whom",
      alias: "open",
    },
    lazy(async () => (await import("../features/challenges/inbox-view")).InboxView),
  ),
  history: view(
    { title: "History", under: "more", summary: "Every roll, and how lucky they were" },
    lazy(async () => (await import("../features/history/history-view")).HistoryView),
  ),
  rules: view(
    { title: "Rules", under: "more", summary: "How to read a roll" },
    lazy(async () => (await import("../features/rules/rules-view")).RulesView),
  ),
  settings: view(
    { title: "Settings", under: "more", summary: "Odds, colours, sound and backups" },
    lazy(async () => (await import("../features/settings/settings-view")).SettingsView),
  ),
  shared: view({ title: "Shared roll", opens: ["roll", "throw"] }, SharedRollView),
  challenge: view(
    { title: "A challenge", opens: ["challenge"] },
    lazy(
      async () => (await import("../features/challenges/quick/quick-challenge-view")).ChallengeView,
    ),
  ),
  sharedScene: view(
    { title: "Shared from a table", opens: ["round", "group", "cast"] },
    lazy(async () => (await import("../features/opened-links/shared-scene-view")).SharedSceneView),
  ),
  sealedLink: view(
    { title: "A sealed challenge", opens: ["offer", "offers", "answer", "proof"] },
    lazy(
      async () => (await import("../features/challenges/sealed/sealed-link-view")).SealedLinkView,
    ),
  ),
  opening: view({ title: "Opening a link" }, OpeningView),
  refused: view({ title: "That link will not open" }, RefusedView),
};

// The build fails here if Python can open a kind of link that no view shows.
type KindWithView = NonNullable<(typeof VIEWS)[keyof typeof VIEWS]["opens"]>[number];
true satisfies [OpenedLink["kind"]] extends [KindWithView] ? true : false;
