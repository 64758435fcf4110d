// Registers the service worker, and tracks whether play offline and an update are ready.

import { effect, signal } from "@preact/signals";
import { engine } from "../engine/owner";
import { writesDone } from "../storage/database";
import { COLLECTIONS } from "../storage/export";

const CHECK_EVERY_MS = 10_000;
const UPDATE_EVERY_MS = 60 * 60_000;

const workers = "serviceWorker" in navigator ? navigator.serviceWorker : undefined;

export const offline = signal<"unavailable" | "pending" | "ready">(
  workers ? "pending" : "unavailable",
);
/** "applied" means that another tab agreed to it, and this one still runs the old build. */
export const update = signal<"none" | "waiting" | "applied">("none");

let registration: ServiceWorkerRegistration | undefined;
let agreed = false;
let refilling = false;

export function startOffline(): void {
  if (!workers) return;
  let wasControlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (agreed) return location.reload();
    if (wasControlled) update.value = "applied";
    wasControlled = true;
    void check();
  });
  effect(() => void (engine.value.state !== "loading" && check()));
  setInterval(check, CHECK_EVERY_MS);
  setInterval(lookForUpdate, UPDATE_EVERY_MS);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => {
    void check();
    lookForUpdate();
  });
}

export function lookForUpdate(): void {
  if (!document.hidden) registration?.update().catch(() => {}); // No signal is no news.
}

export async function applyUpdate(): Promise<void> {
  await writesDone();
  const warning =
    "Some data could not be saved, and updating would lose it. Export it from Settings first. Update anyway?";
  if (COLLECTIONS.some(({ unsaved }) => unsaved.size > 0) && !confirm(warning)) return;
  agreed = true;
  if (registration?.waiting) registration.waiting.postMessage("update");
  else location.reload();
}

async function check(): Promise<void> {
  // A first visit leaves the line to the worker, which fills the same cache.
  if (!workers || document.hidden || (engine.peek().state !== "ready" && !workers.controller))
    return;
  try {
    if (!registration?.active && !registration?.installing) await register(workers);
    const active = registration?.active;
    if (active?.state !== "activated") return;
    offline.value = (await tell(active, "check")) ? "ready" : "pending";
    if (offline.value === "ready" || refilling) return;
    refilling = true;
    if (await tell(active, "refill").finally(() => (refilling = false))) offline.value = "ready";
  } catch {
    offline.value = "pending"; // The next check tries again.
  }
}

async function register(container: ServiceWorkerContainer): Promise<void> {
  const found = await container.register("sw.js");
  registration = found;
  const noticeChange = () => {
    if (found.waiting && found.active) update.value = "waiting";
    void check();
  };
  const watch = () => {
    const incoming = found.installing ?? found.active;
    incoming?.addEventListener(
      "statechange",
      () => incoming.state === "redundant" || noticeChange(),
    );
  };
  found.onupdatefound = watch;
  watch();
  if (found.waiting && found.active) update.value = "waiting";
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
