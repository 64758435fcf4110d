// The address bar: a view's name, or a link for Python to open.

import { batch, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { ask } from "../engine/ask";
import type { Challenge, Opened, Roll } from "../engine/shapes";
import { abortable } from "../engine/use-answer";
import { columns, oddsSettings, play } from "./contests";

export const VIEWS = ["play", "odds", "compare", "table", "rules", "settings"] as const;
export type View = (typeof VIEWS)[number];

export type Route =
  | { view: View | "opening" }
  | { view: "shared"; roll: Roll }
  | { view: "challenge"; challenge: Challenge; link: string }
  | { view: "refused"; error: Error };

// Safari throws after about 100 changes of address in 30 seconds.
const ADDRESS_PAUSE_MS = 400;

export const route = signal<Route>({ view: "play" });

let cancelOpening = () => {};

export const urlOf = (link: string) => `${location.origin}${location.pathname}#${link}`;

export function goTo(view: View): void {
  if (route.peek().view === view) return;
  history.pushState(null, "", `#${view}`);
  followAddress();
}

export function startRouting(): void {
  addEventListener("hashchange", followAddress);
  followAddress();
}

function followAddress(): void {
  cancelOpening();
  const fragment = location.hash.slice(1);
  const name = fragment.replace(/[?&].*|\W+$/, "") || "play";
  const view = VIEWS.find((each) => each === name);
  route.value = { view: view ?? "opening" };
  scrollTo(0, 0);
  if (view) return;
  const { signal, abort } = abortable();
  cancelOpening = abort;
  ask("open", { link: fragment }, { signal }).then(
    (opened) =>
      batch(() => {
        route.value = routeTo(opened, fragment);
      }),
    (error) => (route.value = { view: "refused", error }),
  );
}

function routeTo(opened: Opened, link: string): Route {
  switch (opened.kind) {
    case "odds":
      play.load(opened.contest);
      oddsSettings.value = opened.view;
      return { view: "odds" };
    case "compare":
      columns.left.load(opened.left);
      columns.right.load(opened.right);
      return { view: "compare" };
    case "challenge":
      return { view: "challenge", challenge: opened, link };
    default:
      return { view: "shared", roll: opened };
  }
}

/** Keeps the address on a view's own link, once its controls have come to rest. */
export function useAddress(link: string | undefined): void {
  useEffect(() => {
    if (!link) return;
    const [shown, address] = [route.peek(), location.hash];
    const timer = setTimeout(() => {
      if (route.peek() === shown && location.hash === address)
        history.replaceState(null, "", `#${link}`);
    }, ADDRESS_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [link, route.value]);
}
