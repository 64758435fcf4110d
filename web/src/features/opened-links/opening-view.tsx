// A link that Python has yet to read, or has refused.

import type { Route } from "../../navigation/router";
import { ViewHeading } from "../../navigation/view-heading";
import { Refusal } from "../../python/api";
import { startupText } from "../../python/engine";
import { useServices } from "../../services/use-services";
import { Button } from "../../ui/controls";

export function OpeningView({ sketch: { task } = {} }: Route) {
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

export function RefusedView({ error }: Route) {
  const { offline } = useServices();
  return (
    <div class="page narrow stack">
      <ViewHeading view="refused" />
      <p class="prompt" role="alert">
        {error?.message}
      </p>
      <p class="hint">Nothing that you have saved was touched.</p>
      {error instanceof Refusal && error.reason === "newer" && (
        <Button onClick={() => offline.lookForUpdate()}>Look for an update</Button>
      )}
      <Button kind="primary" href="#play">
        Go to the dice
      </Button>
      <Button href="#sealed">Paste the whole message instead</Button>
    </div>
  );
}
