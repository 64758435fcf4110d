// What the device can do for a night of play: install, keep our storage, and stay awake.

import { effect, type ReadonlySignal, signal } from "@preact/signals";

type InstallPrompt = Event & { prompt(): Promise<unknown> };

const IN_APP_AGENTS = /; wv\)|FBAN|FBAV|Instagram|\bLine\/|MicroMessenger|Snapchat/;

export const isApple = () =>
  /iPhone|iPad/.test(navigator.userAgent) ||
  (navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1);

/** iOS says so in its own way. */
export const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches ||
  ("standalone" in navigator && navigator.standalone === true);

/** On iOS most do not name themselves, but they alone lack service workers, Lockdown Mode aside. */
const isInAnotherApp = () =>
  IN_APP_AGENTS.test(navigator.userAgent) ||
  (isApple() && isSecureContext && !navigator.serviceWorker && "WebAssembly" in window);

export class Device {
  readonly isInstalled = isInstalled();
  readonly isApple = isApple();
  /** In the browser that a chat or mail app has built in. */
  readonly isInAnotherApp = !this.isInstalled && isInAnotherApp();
  readonly canStayAwake = "wakeLock" in navigator;
  readonly installPrompt = signal<InstallPrompt | null>(null);
  readonly storageIsPersistent = signal(false);
  readonly wakeRefused = signal(false);
  private askedToPersist = false;

  constructor() {
    addEventListener("beforeinstallprompt", (event) => {
      this.installPrompt.value = event as InstallPrompt;
    });
    navigator.storage?.persisted?.().then(
      (persistent) => (this.storageIsPersistent.value = persistent),
      () => {},
    );
  }

  /** Asked when there is first something to keep, since Firefox shows a prompt. */
  async askToPersist(again = false): Promise<void> {
    if (this.askedToPersist && !again) return;
    this.askedToPersist = true;
    const isPromised = await navigator.storage?.persist?.().catch(() => false);
    this.storageIsPersistent.value = isPromised ?? false;
  }

  stayAwakeWhile(wanted: ReadonlySignal<boolean>): void {
    // A wake lock ends whenever the page is hidden.
    const visible = signal(!document.hidden);
    document.addEventListener("visibilitychange", () => (visible.value = !document.hidden));
    effect(() => {
      if (!(this.canStayAwake && visible.value && wanted.value)) return;
      const lock = navigator.wakeLock.request("screen").catch(() => undefined);
      void lock.then((held) => (this.wakeRefused.value = !held));
      return () => void lock.then((held) => held?.release());
    });
  }
}
