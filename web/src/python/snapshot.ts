// When to make the memory snapshot, and when to give it up. Neither is ever shown to the player.

import { type Signal, signal } from "@preact/signals";
import { snapshotCache } from "../platform/cache-names";
import { unlessBlocked } from "../platform/unless-blocked";
import type { FromWorker } from "./messages";
import { appAddress, spawn } from "./spawn";

// A browser's quota says nothing of the disk, so only a refused write shows that a device is full.
const STAYS_FULL_MS = 7 * 24 * 3_600_000;
const PATIENCE_MS = 120_000;

export class Snapshot {
  /** "kept" means that it was made on this visit, for the next. */
  readonly state = signal<"none" | "kept" | "restored">("none");
  private readonly caches = unlessBlocked(() => window.caches);
  private mayTry = this.caches !== undefined;
  private maker?: Worker;

  /** `foundFull` is when the device last refused a write, and lasts from visit to visit. */
  constructor(private readonly foundFull: Signal<number>) {}

  /** At most once a visit, so that a device which cannot do it is not kept busy trying. */
  async makeIfMissing(): Promise<void> {
    if (!this.mayTry || this.state.peek() !== "none") return;
    this.mayTry = false;
    await this.discard(); // Another build's, if any.
    if (Math.abs(Date.now() - this.foundFull.peek()) < STAYS_FULL_MS) return;
    const maker = spawn("snapshot");
    this.maker = maker;
    const succeeded = await new Promise<boolean>((resolve) => {
      maker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (data.type === "failed" && data.isFull) this.foundFull.value = Date.now();
        resolve(data.type === "ready");
      };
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
    await this.caches?.delete(snapshotCache(appAddress())).catch(() => {});
  }

  /** Frees its room for the player's records, and leaves it free for a week. */
  giveUp(): void {
    this.foundFull.value = Date.now();
    void this.discard();
  }
}
