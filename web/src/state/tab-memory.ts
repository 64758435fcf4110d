// State that belongs to this tab, and comes back after a reload or an update.

import { type Signal, signal } from "@preact/signals";

/** A later build must read these as they are, or raise this and let them go. */
const VERSION = 1;

const kept = new Map<string, () => unknown>();
const keyOf = (name: string) => `highroll-tales ${VERSION} ${name}`;

export function recall<Value>(name: string, current: () => Value): Value | undefined {
  kept.set(name, current);
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(name)) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function tabSignal<Value>(name: string, initial: Value): Signal<Value> {
  const value: Signal<Value> = signal(recall(name, () => value.peek()) ?? initial);
  return value;
}

function keep(): void {
  try {
    for (const [name, current] of kept)
      sessionStorage.setItem(keyOf(name), JSON.stringify(current()));
  } catch {
    // Blocked storage is already reported, by the database.
  }
}

addEventListener("pagehide", keep);
document.addEventListener("visibilitychange", keep);

export function forgetTab(): void {
  for (const name of kept.keys()) kept.set(name, () => null);
  location.reload();
}
