// State that belongs to this tab, and comes back after a reload or an update.

import { type Signal, signal } from "@preact/signals";

/** A later build must read these as they are, or raise this and let them go. */
const VERSION = 1;

const keyOf = (name: string) => `highroll-tales ${VERSION} ${name}`;

export class TabMemory {
  private readonly kept = new Map<string, Signal<unknown>>();

  constructor() {
    addEventListener("pagehide", () => this.keep());
    document.addEventListener("visibilitychange", () => this.keep());
  }

  /** The same signal for everyone who asks by this name. */
  signal<Value>(name: string, initial: Value): Signal<Value> {
    if (!this.kept.has(name)) this.kept.set(name, signal(recall(name) ?? initial));
    return this.kept.get(name) as Signal<Value>;
  }

  /** Starts this tab afresh. */
  forget(): void {
    for (const name of this.kept.keys()) this.kept.set(name, signal(null));
    location.reload();
  }

  private keep(): void {
    try {
      for (const [name, value] of this.kept)
        sessionStorage.setItem(keyOf(name), JSON.stringify(value.peek()));
    } catch {
      // Blocked storage is already reported, by the database.
    }
  }
}

function recall(name: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(name)) ?? "null");
  } catch {
    return null;
  }
}
