// The links that this tab's address has held. Back leads to them, so the cover must know them.

import type { Signal } from "@preact/signals";
import type { Memory } from "../platform/tab-memory";

type SeenLink = { link: string; number: number; time: number };

/** Browsers keep 50 to 100 entries of a tab's history. */
const MOST_KEPT = 200;

/** The views that write their own links, by the letter that those start with. */
const WRITERS: Record<string, string> = { o: "odds", f: "fight", v: "compare" };

export class SeenLinks {
  private readonly seen: Signal<SeenLink[]>;

  constructor(memory: Memory) {
    this.seen = memory.signal<SeenLink[]>("links seen", []);
  }

  note(link: string): SeenLink {
    const all = this.seen.peek();
    const known = all.find((seen) => seen.link === link);
    const noted = known ?? { link, number: (all.at(-1)?.number ?? 0) + 1, time: Date.now() };
    if (!known) this.seen.value = [...all, noted].slice(-MOST_KEPT);
    return noted;
  }

  writerOf(link: string): string | undefined {
    return WRITERS[/^(\w)\d+\./.exec(link)?.[1] ?? ""];
  }

  /** No view writes a link under the cover, so any such link may be from before, in any tab. */
  isFromBefore(link: string, coveredSince: number): boolean {
    if (!coveredSince) return false;
    const wasSeen = this.seen.peek().some((seen) => seen.link === link && seen.time < coveredSince);
    return wasSeen || this.writerOf(link) !== undefined;
  }

  standInFor(link: string): string {
    return `?covered=${this.note(link).number}`;
  }

  /** The link that an address stands in for, or else the address itself. */
  behind(address: string): string {
    const number = Number(/\?covered=(\d+)$/.exec(address)?.[1]);
    return this.seen.peek().find((seen) => seen.number === number)?.link ?? address;
  }
}
