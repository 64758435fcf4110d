// The address bar: a view's name, or a link for Python to open.

import { batch, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isFramed } from "../platform/device";
import type { OpenedLink } from "../python/api";
import type { DrawableRoll } from "../python/rolls";
import { FILE_ADDRESS, openedFiles } from "../services/link-files";
import type { Services, View, Views } from "../services/services";
import { markIn, withMark } from "../storage/stores/rolls";
import { isOnSheetEntry } from "../ui/back-button";
import { isOwnLink, noteOwnLink } from "./own-links";
import { SeenLinks } from "./seen-links";
import { type Sketch, sketchOf } from "./sketch";

export const viewsUnder = (parent: string, views: Views) =>
  Object.entries(views).filter(([, { under }]) => under === parent);

export type Route = {
  view: string;
  link: string;
  /** A link is drawn from its `sketch` until Python gives the `item` that it holds, or an `error`. */
  sketch?: Sketch;
  item?: OpenedLink & { mark?: string };
  error?: Error;
  /** Whether it is a link to odds other than those of the contest in Play, or of the user's fight. */
  isApart?: boolean;
  /** Whether this device made the link, as when Back leads to an earlier fight. */
  isOwn?: boolean;
};

// Safari throws after about 100 changes of address in 30 seconds.
const ADDRESS_PAUSE_MS = 400;

/** Where the build was told that it is served, or "". */
declare const SITE_URL: string;

/**
 * A page that frames the app passes no link on to it, and the frame's own address may last only
 * until the next upload. That one still opens the link, so it serves where no other is known.
 */
export const urlOf = (link: string) =>
  `${SITE_URL && isFramed() ? SITE_URL : location.origin + location.pathname}#${link}`;
export const linkTo = ({ record, hint, mark }: Pick<DrawableRoll, "record" | "hint" | "mark">) =>
  withMark(record.link, mark, hint);

function replaceAddress(link: string): void {
  if (location.hash !== `#${link}`) history.replaceState(history.state, "", `#${link}`);
}

export class Router {
  readonly route = signal<Route>({ view: "play", link: "" });
  /** What another app shared with this one, until the inbox takes it. */
  readonly sharedText = signal("");
  private opening?: AbortController;
  private readonly seen: SeenLinks;

  constructor(
    private readonly services: Pick<Services, "views" | "engine" | "memory" | "cover">,
    private readonly setUpView: (item: OpenedLink, link: string) => { isApart?: boolean },
  ) {
    this.seen = new SeenLinks(services.memory);
  }

  start(): void {
    // The manifest's share target puts what was shared in these two parameters.
    const query = new URLSearchParams(location.search);
    this.sharedText.value = query
      .getAll("shared_text")
      .concat(query.getAll("shared_url"))
      .join("\n");
    if (this.sharedText.value) history.replaceState(null, "", `${location.pathname}#open`);
    addEventListener("hashchange", () => this.followAddress());
    this.followAddress();
    // The cover takes a link out of the address, and lifting it puts the link back.
    let isChange = false;
    this.services.cover.scope.subscribe(() => {
      if (isChange && !/^#?\w*$/.test(location.hash)) this.followAddress();
      isChange = true;
    });
  }

  goTo(view: string): void {
    if (this.route.peek().view === view) return;
    history[isOnSheetEntry() ? "replaceState" : "pushState"](null, "", `#${view}`);
    this.followAddress();
  }

  /** Puts a view's own link in the address after a pause. Gives a way to call that off. */
  showLink(link: string, onShown?: (link: string) => void): () => void {
    const [shown, address] = [this.route.peek(), location.hash];
    const timer = setInterval(() => {
      // A sheet's entry is about to be left, and the one beneath would still hold the old link.
      if (isOnSheetEntry()) return;
      clearInterval(timer);
      if (this.route.peek() !== shown || location.hash !== address) return;
      if (this.services.cover.isOn.peek()) return;
      this.seen.note(link);
      // What is made by changing someone else's link is still from that link.
      if (!shown.isApart || shown.isOwn) noteOwnLink(link, this.services.memory);
      history.replaceState(null, "", `#${link}`);
      onShown?.(link);
    }, ADDRESS_PAUSE_MS);
    return () => clearInterval(timer);
  }

  private followAddress(): void {
    const { cover } = this.services;
    this.opening?.abort();
    const link = this.seen.behind(location.hash.slice(1));
    const name = link.replace(/[?&].*|\W+$/, "") || "play";
    const file = link.startsWith(FILE_ADDRESS) && openedFiles[+link.slice(FILE_ADDRESS.length)];
    const view = !file && this.find((view, key) => view.under && [key, view.alias].includes(name));
    scrollTo(0, 0);
    if (view) this.route.value = { view, link, sketch: {} };
    else if (this.seen.isFromBefore(link, cover.since.peek())) this.withhold(link);
    else {
      const sketch = cover.isOn.peek() ? {} : sketchOf(link);
      this.route.value = { view: this.viewOf(sketch.roll), link, sketch };
      this.opening = new AbortController();
      this.open(link, file || link, this.opening.signal).catch(
        (error) => (this.route.value = { view: "refused", link, error }),
      );
    }
  }

  /** `link` goes in the address, and `text` is what Python reads. They differ only for a file. */
  private async open(link: string, text: string, signal: AbortSignal): Promise<void> {
    const { engine, cover, memory } = this.services;
    this.seen.note(link);
    if (!cover.isOn.peek()) replaceAddress(link);
    const address = location.hash;
    const opened = await engine.ask("open", { link: text }, { signal });
    const isSecret = cover.isOn.peek() && (await cover.hides(opened));
    // Back changes the address a moment before `hashchange` says so.
    if (signal.aborted || location.hash !== address) return;
    if (isSecret) return this.withhold(link);
    replaceAddress(link);
    batch(() => {
      const item = { ...opened, mark: markIn(link) };
      const [view, isOwn] = [this.viewOf(item), isOwnLink(link, memory)];
      this.route.value = { view, link: text, item, isOwn, ...this.setUpView(item, text) };
    });
  }

  /** Leaves a number in the link's place, by which it is found again once the cover has lifted. */
  private withhold(link: string): void {
    const view = this.seen.writerOf(link);
    replaceAddress(`${view ?? "play"}${this.seen.standInFor(link)}`);
    this.route.value = { view: view ?? "covered", link: "" };
  }

  private viewOf(item?: Pick<OpenedLink, "kind">): string {
    return this.find(({ opens }) => item && opens?.includes(item.kind)) ?? "opening";
  }

  private find(matches: (view: View, name: string) => unknown): string | undefined {
    return Object.entries(this.services.views).find(([name, view]) => matches(view, name))?.[0];
  }
}

/** Keeps the address on a view's own link, once its controls have come to rest. */
export function useAddress(router: Router, link?: string, onShown?: (link: string) => void): void {
  useEffect(() => (link ? router.showLink(link, onShown) : undefined), [link, router.route.value]);
}
