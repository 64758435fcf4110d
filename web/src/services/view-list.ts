// What the list in app/views.ts says of each view, for the router, the menus and the headings.

import type { OpenedLink } from "../python/api";

export type View = {
  title: string;
  /** "tabs", or the view that leads to it. With neither it has no route, and only links open it. */
  under?: string;
  /** Its line in the menu of the view that it is under. */
  summary?: string;
  /** Another route to it. */
  alias?: string;
  /** The kinds of link that it shows. */
  opens?: OpenedLink["kind"][];
};
export type Views = Record<string, View>;

export const viewsUnder = (parent: string, views: Views) =>
  Object.entries(views).filter(([, { under }]) => under === parent);
