// The view that the address asks for.

import { useEffect, useErrorBoundary } from "preact/hooks";
import { useServices } from "../services/use-services";
import { Button } from "../ui/controls";
import { loadAllLazyParts } from "../ui/lazy";
import type { Models } from "./models";
import { VIEWS } from "./views";

const APP_NAME = "High Roll & Tales";
const AFTER_THE_FIRST_ROLL_MS = 700;

/** Loads every view once Python is ready, since a tab may outlive its connection or its build. */
export function usePreloadedViews(): void {
  const isReady = useServices().engine.status.value.state === "ready";
  useEffect(() => {
    if (!isReady) return;
    const timer = setTimeout(loadAllLazyParts, AFTER_THE_FIRST_ROLL_MS);
    return () => clearTimeout(timer);
  }, [isReady]);
}

export function Screen({ models }: { models: Models }) {
  const { memory } = useServices();
  const [fault] = useErrorBoundary(console.error);
  const route = models.router.route.value;
  const { title, Component } = VIEWS[route.view as keyof typeof VIEWS];
  useEffect(() => {
    document.title = route.view === "play" ? APP_NAME : `${title} · ${APP_NAME}`;
  }, [title]);
  if (fault) {
    return (
      <div class="page narrow stack" role="alert">
        <h2>This view hit a bug</h2>
        <p>Your characters, history and settings are safe.</p>
        <Button onClick={() => memory.forget()}>Reset this tab</Button>
      </div>
    );
  }
  return <Component {...models} {...route} />;
}
