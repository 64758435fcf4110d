// What the device can do for a night of play: install, keep our storage, and stay awake.

import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { unlessBlocked } from "./unless-blocked";

type InstallPrompt = Event & { prompt(): Promise<unknown> };

const IN_APP_AGENTS = /; wv\)|FBAN|FBAV|Instagram|\bLine\/|MicroMessenger|Snapchat/;

export const isApple = () =>
  /iPhone|iPad/.test(navigator.userAgent) ||
  (navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1);

/** Other browsers on a Mac name Safari too, but not their version in this way. */
const isMacSafari = () => !isApple() && /Macintosh.*Version\/.*Safari/.test(navigator.userAgent);

export const isFramed = () => window.top !== window;

/** iOS says so in its own way. */
export const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches ||
  ("standalone" in navigator && navigator.standalone === true);

/** On iOS most do not name themselves, but they alone lack service workers, Lockdown Mode aside. */
const isInAnotherApp = () =>
  IN_APP_AGENTS.test(navigator.userAgent) ||
  (isApple() && isSecureContext && !("serviceWorker" in navigator) && "WebAssembly" in window);

type Surroundings = Record<"isInstalled" | "isApple" | "isMacSafari" | "isInAnotherApp", boolean>;

function placesApart(here: Surroundings): string {
  if (isFramed())
    return "Inside another site, this page keeps separate data from the page opened on its own.";
  if (here.isInAnotherApp)
    return "This is another app's built-in browser. Your own browser and the installed app may hold data that it cannot see.";
  if (here.isApple && here.isInstalled)
    return "Safari, and the browser built into each chat or mail app, keep separate data from the installed app.";
  // A page cannot tell an app's built-in Safari view from Safari itself.
  if (here.isApple)
    return "Safari, the installed app, and the browser built into each chat or mail app all keep separate data. A link tapped in a chat may open in that app's browser, which looks like Safari.";
  return here.isMacSafari ? "Safari and the app in the Dock keep separate data." : "";
}

export class Device {
  readonly isInstalled = isInstalled();
  readonly isApple = isApple();
  readonly isMacSafari = isMacSafari();
  /** Safari erases the data of a site that goes unvisited for seven days, but not an app's. */
  readonly erasesInAWeek = (this.isApple || this.isMacSafari) && !this.isInstalled;
  /** Whether this is the browser that a chat or mail app has built in. */
  readonly isInAnotherApp = !this.isInstalled && isInAnotherApp();
  /** Which other places on this device keep separate data, or "" if none is likely. */
  readonly whereElse = placesApart(this);
  readonly canStayAwake = "wakeLock" in navigator;
  readonly installPrompt = signal<InstallPrompt | null>(null);
  readonly storageIsPersistent = signal(false);
  /** Whether the browser was asked to keep our storage, and made no promise. */
  readonly persistenceRefused = signal(false);
  readonly wakeRefused = signal(false);
  private readonly storageManager = unlessBlocked(() => navigator.storage);
  private askedToPersist = false;

  constructor() {
    addEventListener("beforeinstallprompt", (event) => {
      this.installPrompt.value = event as InstallPrompt;
    });
    this.storageManager?.persisted?.().then(
      (persistent) => (this.storageIsPersistent.value = persistent),
      () => {},
    );
  }

  /** Asked when there is first something to keep, since Firefox shows a prompt. */
  async askToPersist(again = false): Promise<void> {
    if (this.askedToPersist && !again) return;
    this.askedToPersist = true;
    const isPromised = await this.storageManager?.persist?.().catch(() => false);
    this.storageIsPersistent.value = isPromised ?? false;
    this.persistenceRefused.value = !isPromised;
  }

  stayAwakeWhile(wanted: ReadonlySignal<boolean>): void {
    // A wake lock ends whenever the page is hidden.
    const visible = signal(!document.hidden);
    document.addEventListener("visibilitychange", () => (visible.value = !document.hidden));
    effect(() =>
      this.canStayAwake && visible.value && wanted.value ? this.stayAwake() : undefined,
    );
  }

  /** Gives a way to stop. Safari grants the lock only during a tap, so each tap tries again. */
  private stayAwake(): () => void {
    let isWanted = true;
    const request = async () => {
      const isDuringTap = navigator.userActivation.isActive;
      const granted = await navigator.wakeLock.request("screen").catch(() => undefined);
      this.wakeRefused.value = isWanted && isDuringTap && !granted;
      return granted;
    };
    let lock = request();
    function renew() {
      lock = lock.then((held) => (held && !held.released ? held : request()));
    }
    document.addEventListener("click", renew, { capture: true });
    return () => {
      isWanted = this.wakeRefused.value = false;
      document.removeEventListener("click", renew, { capture: true });
      void lock.then((held) => held?.release());
    };
  }
}
