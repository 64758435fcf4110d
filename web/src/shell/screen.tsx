// The view that the address asks for.

import { useEffect, useErrorBoundary } from "preact/hooks";
import { useServices } from "../components/services";
import type { Labels } from "../engine/api";
import { startupText } from "../engine/engine";
import { Refusal } from "../engine/refusal";
import type { Models } from "../model/models";
import { Button } from "../ui/controls";
import { PlayView } from "../views/play/play";
import { SharedRollView } from "../views/shared-roll/shared-roll";
import { lazy } from "./lazy";

const AFTER_THE_FIRST_ROLL_MS = 700;

const LAZY = {
  odds: lazy(async () => (await import("../views/odds/odds")).OddsView),
  compare: lazy(async () => (await import("../views/compare/compare")).CompareView),
  more: lazy(async () => (await import("../views/more/more")).MoreView),
  history: lazy(async () => (await import("../views/history/history")).HistoryView),
  characters: lazy(async () => (await import("../views/characters/characters")).CharactersView),
  scenes: lazy(async () => (await import("../views/scenes/scenes")).ScenesView),
  scene: lazy(async () => (await import("../views/scenes/scene")).SceneView),
  group: lazy(async () => (await import("../views/group/group")).GroupView),
  fight: lazy(async () => (await import("../views/fight/fight")).FightView),
  sharedScene: lazy(
    async () => (await import("../views/shared-scene/shared-scene")).SharedSceneView,
  ),
  sealed: lazy(async () => (await import("../views/sealed/waiting")).WaitingView),
  sealedLink: lazy(async () => (await import("../views/sealed/sealed-link")).SealedLinkView),
  rules: lazy(async () => (await import("../views/rules/rules")).RulesView),
  settings: lazy(async () => (await import("../views/settings/settings")).SettingsView),
  open: lazy(async () => (await import("../views/open/open")).OpenView),
  challenge: lazy(async () => (await import("../views/challenge/challenge")).ChallengeView),
};

/** After Python, they all load: a tab may outlive its connection, or its build's files. */
export function usePreloadedViews(): void {
  const isReady = useServices().engine.status.value.state === "ready";
  useEffect(() => {
    if (!isReady) return;
    const timer = setTimeout(() => {
      for (const view of Object.values(LAZY)) view.load();
    }, AFTER_THE_FIRST_ROLL_MS);
    return () => clearTimeout(timer);
  }, [isReady]);
}

export function Screen({ models }: { models: Models }) {
  const { memory } = useServices();
  const [fault] = useErrorBoundary(console.error);
  const route = models.router.route.value;
  if (fault) {
    return (
      <div class="page narrow stack" role="alert">
        <h2>This view hit a bug</h2>
        <p>Your characters, history and settings are safe.</p>
        <Button onClick={() => memory.forget()}>Reset this tab</Button>
      </div>
    );
  }
  switch (route.view) {
    case "play":
      return <PlayView {...models} />;
    case "opening":
      if (route.sketch.roll) return <SharedRollView {...models} sketch={route.sketch.roll} />;
      return <Opening task={route.sketch.task} />;
    case "refused":
      return <Refused error={route.error} />;
    case "shared":
      return <SharedRollView {...models} roll={route.roll} />;
    case "challenge":
      return <LAZY.challenge key={route.link} {...models} {...route} />;
    case "shared scene":
      return <LAZY.sharedScene key={route.link} {...route} />;
    case "sealed link":
      return <LAZY.sealedLink key={route.link} {...route} />;
    default: {
      const View = LAZY[route.view];
      return <View {...models} />;
    }
  }
}

function Opening({ task }: { task?: Labels }) {
  const status = useServices().engine.status.value;
  const waiting =
    status.state === "failed" ? "This link needs the dice to start" : "Opening the link…";
  return (
    <div class="page narrow stack">
      {task && <p class="eyebrow">A challenge</p>}
      <h2 dir="auto">{task?.note || waiting}</h2>
      {task?.actor_skill && (
        <p>
          Roll your <bdi>{task.actor_skill}</bdi>.
        </p>
      )}
      <p class="hint">{status.state === "loading" && startupText(status)}</p>
    </div>
  );
}

function Refused({ error }: { error: Error }) {
  const { offline } = useServices();
  return (
    <div class="page narrow stack">
      <h2>That link will not open</h2>
      <p class="prompt" role="alert">
        {error.message}
      </p>
      <p class="hint">Nothing that you have saved was touched.</p>
      {error instanceof Refusal && error.reason === "newer" && (
        <Button onClick={() => offline.lookForUpdate()}>Look for an update</Button>
      )}
      <a class="button primary" href="#play">
        Go to the dice
      </a>
      <a class="button" href="#open">
        Paste the whole message instead
      </a>
    </div>
  );
}
