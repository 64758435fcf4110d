// Registers the service worker, and tracks whether play offline and an update are ready.

import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { unlessBlocked } from "./unless-blocked";

const CHECK_EVERY_MS = 10_000;
const UPDATE_EVERY_MS = 60 * 60_000;
const REMIND_EVERY_MS = 1000;

const workers = unlessBlocked(() => navigator.serviceWorker);

export class Offline {
  readonly state = signal<"unavailable" | "pending" | "ready">(workers ? "pending" : "unavailable");
  /** "applied" means that another tab agreed to it, and this one still runs the old build. */
  readonly update = signal<"none" | "waiting" | "applied">("none");
  private registration?: ServiceWorkerRegistration;
  private agreed = false;
  private refilling = false;

  /** A first visit leaves the line to Python's download, which fills the same cache. */
  constructor(private readonly hasRuntime: ReadonlySignal<boolean>) {}

  start(): void {
    if (!workers) return;
    const check = () => void this.check();
    let wasControlled = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      if (this.agreed) return location.reload();
      if (wasControlled) this.update.value = "applied";
      wasControlled = true;
      check();
    });
    effect(() => {
      if (this.hasRuntime.value) check();
    });
    setInterval(check, CHECK_EVERY_MS);
    setInterval(() => this.lookForUpdate(), UPDATE_EVERY_MS);
    addEventListener("online", check);
    document.addEventListener("visibilitychange", () => {
      check();
      this.lookForUpdate();
    });
  }

  lookForUpdate(): void {
    if (!document.hidden) this.registration?.update().catch(() => {}); // It fails when offline.
  }

  applyUpdate(): void {
    this.agreed = true;
    if (this.registration?.waiting) {
      this.registration.waiting.postMessage("update");
      setInterval(remindOfUpdate, REMIND_EVERY_MS);
    } else {
      location.reload();
    }
  }

  private async check(): Promise<void> {
    // A service worker that is kept busy is slow to make way for the next.
    if (this.agreed) return;
    if (!workers || document.hidden || !(this.hasRuntime.peek() || workers.controller)) return;
    try {
      if (!this.registration?.active && !this.registration?.installing)
        await this.register(workers);
      const active = this.registration?.active;
      if (active?.state !== "activated") return;
      this.state.value = (await tell(active, "check")) ? "ready" : "pending";
      if (this.state.value === "ready" || this.refilling) return;
      this.refilling = true;
      const isWhole = await tell(active, "refill").finally(() => (this.refilling = false));
      if (isWhole) this.state.value = "ready";
    } catch (error) {
      // The next check tries again.
      this.state.value = Object(error).name === "SecurityError" ? "unavailable" : "pending";
    }
  }

  private async register(container: ServiceWorkerContainer): Promise<void> {
    const found = await container.register("sw.js");
    this.registration = found;
    const noticeUpdate = () => {
      if (found.waiting && found.active) this.update.value = "waiting";
    };
    const watch = () => {
      const incoming = found.installing ?? found.active;
      incoming?.addEventListener("statechange", () => {
        if (incoming.state === "redundant") return;
        noticeUpdate();
        void this.check();
      });
    };
    found.onupdatefound = watch;
    watch();
    noticeUpdate();
  }
}

/**
 * Chromium stops the old service worker to make way for the new. A request from any tab at that
 * moment starts it again, and the update then waits for up to five minutes. The browser tries
 * again only when a page or a worker is loaded, so this loads a worker that does nothing.
 */
function remindOfUpdate(): void {
  new Worker("idle.js");
}

/** Whether the cache is complete once the service worker has done that. */
function tell(worker: ServiceWorker, message: "check" | "refill"): Promise<boolean> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    // The browser may stop a service worker at any time, and then no answer comes.
    setTimeout(resolve, message === "check" ? CHECK_EVERY_MS : 12 * CHECK_EVERY_MS, false);
    worker.postMessage(message, [port2]);
  });
}
