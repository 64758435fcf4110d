// When to make the memory snapshot, and when to give it up. Neither is ever shown to the player.

import { signal } from "@preact/signals";
import { snapshotCache } from "../platform/cache-names";
import type { FromWorker } from "./messages";
import { appAddress, spawn } from "./spawn";

// Several times the snapshot's size, so that the player's records have room to grow beside it.
const ROOM_NEEDED = 200e6;
const PATIENCE_MS = 120_000;

export class Snapshot {
  /** "kept" means that it was made on this visit, for the next. */
  readonly state = signal<"none" | "kept" | "restored">("none");
  private mayTry = "caches" in window;
  private isGivenUp = false;
  private maker?: Worker;

  /** At most once a visit, so that a device which cannot do it is not kept busy trying. */
  async makeIfMissing(): Promise<void> {
    if (!this.mayTry || this.state.peek() !== "none") return;
    this.mayTry = false;
    await this.discard(); // Another build's, if any.
    if (!(await hasRoom()) || this.isGivenUp) return;
    const maker = spawn("snapshot");
    this.maker = maker;
    const succeeded = await new Promise<boolean>((resolve) => {
      maker.onmessage = ({ data }: MessageEvent<FromWorker>) => resolve(data.type === "ready");
      maker.onerror = () => resolve(false);
      setTimeout(resolve, PATIENCE_MS, false);
    });
    maker.terminate();
    if (succeeded) this.state.value = "kept";
    else await this.discard();
  }

  async discard(): Promise<void> {
    this.maker?.terminate();
    this.state.value = "none";
    await window.caches?.delete(snapshotCache(appAddress())).catch(() => {});
  }

  /** Frees its room for the rest of the visit. */
  giveUp(): void {
    this.isGivenUp = true;
    void this.discard();
  }
}

/** Safari 16 gives no estimate. There a full device is found out when a save fails. */
async function hasRoom(): Promise<boolean> {
  const estimate = await navigator.storage?.estimate?.().catch(() => undefined);
  return (estimate?.quota ?? Infinity) - (estimate?.usage ?? 0) >= ROOM_NEEDED;
}
