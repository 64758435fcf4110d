// Views and sheets that load after the page, so that Play waits for none of them.

import { signal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "./controls";
import { Sheet } from "./sheet";

type Fetch<Props> = () => Promise<{ default: ComponentType<Props> }>;

const loaders: (() => void)[] = [];

export function loadAllLazyParts(): void {
  for (const load of loaders) load();
}

export const lazy = <Props extends object>(fetchView: Fetch<Props>) =>
  withStandIn(fetchView, (_, failed) =>
    failed ? (
      <div class="page narrow stack" role="alert">
        <h2>This view did not load</h2>
        <WayOut />
      </div>
    ) : (
      <div class="page" aria-busy="true" />
    ),
  );

export const lazySheet = <Props extends { onClose(): void }>(fetchSheet: Fetch<Props>) =>
  withStandIn(fetchSheet, ({ onClose }, failed) =>
    failed ? (
      <Sheet title="This did not load" onClose={onClose}>
        <WayOut />
      </Sheet>
    ) : null,
  );

/** For a part that a view can do without, if it is late or does not load. */
export const lazyExtra = <Props extends object>(fetchPart: Fetch<Props>) =>
  withStandIn(fetchPart, () => null);

function withStandIn<Props extends object>(
  fetchPart: Fetch<Props>,
  standIn: (props: Props, failed: boolean) => ComponentChildren,
) {
  const state = signal<{ Part?: ComponentType<Props>; failed?: boolean }>({});
  const load = () =>
    void fetchPart().then(
      (module) => (state.value = { Part: module.default }),
      () => (state.value = { failed: true }),
    );
  loaders.push(load);

  return function Lazy(props: Props) {
    useLayoutEffect(load, []);
    const { Part, failed = false } = state.value;
    return Part ? <Part {...props} /> : standIn(props, failed);
  };
}

const WayOut = () => (
  <>
    <p>Check the connection. Your contest and your saved data are safe.</p>
    {/* A browser may remember that an import failed, until the page is reloaded. */}
    <Button onClick={() => location.reload()}>Reload</Button>
  </>
);
