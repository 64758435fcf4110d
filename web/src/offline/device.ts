// What the device can do for a night of play: install, keep our storage, and stay awake.

import { effect, signal } from "@preact/signals";
import { setting } from "../storage/settings";

export const isInstalled = matchMedia("(display-mode: standalone)").matches;
export const isApple =
  /iPhone|iPad/.test(navigator.userAgent) ||
  (navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1);
export const canStayAwake = "wakeLock" in navigator;

export const installPrompt = signal<(Event & { prompt(): Promise<unknown> }) | null>(null);
export const storageIsPersistent = signal(false);
export const wakeRefused = signal(false);

let askedToPersist = false;

/** Asked when there is first something to keep, since Firefox shows a prompt. */
export async function askToPersist(again = false): Promise<void> {
  if (askedToPersist && !again) return;
  askedToPersist = true;
  storageIsPersistent.value = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

export function startDevice(): void {
  addEventListener("beforeinstallprompt", (event) => {
    installPrompt.value = event as NonNullable<typeof installPrompt.value>;
  });
  navigator.storage?.persisted?.().then(
    (persistent) => (storageIsPersistent.value = persistent),
    () => {},
  );

  // A wake lock ends whenever the page is hidden.
  const visible = signal(!document.hidden);
  document.addEventListener("visibilitychange", () => (visible.value = !document.hidden));
  effect(() => {
    if (!(canStayAwake && visible.value && setting.awake.value)) return;
    const lock = navigator.wakeLock.request("screen").catch(() => undefined);
    void lock.then((held) => (wakeRefused.value = !held));
    return () => void lock.then((held) => held?.release());
  });
}
