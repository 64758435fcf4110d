// What any part of the page may use, whichever contest it shows.

import { computed, effect } from "@preact/signals";
import { Device } from "../platform/device";
import { Offline } from "../platform/offline";
import { awaitingTap } from "../platform/save-file";
import { Feedback } from "../platform/sound-and-vibration";
import { TabMemory } from "../platform/tab-memory";
import type { OpenedLink } from "../python/api";
import { Engine } from "../python/engine";
import { Snapshot } from "../python/snapshot";
import { DEVICE_FULL } from "../storage/database";
import { fromJson, toJson } from "../storage/json";
import { FIRST_CAMPAIGN } from "../storage/records";
import { openStorage, STORES } from "../storage/storage";
import { Cover } from "./cover";
import { Notices } from "./notices";

export type Services = ReturnType<typeof createServices>;

export function createServices(views: Views) {
  const memory = new TabMemory(toJson, fromJson);
  const engine = new Engine(new Snapshot(memory.lasting("found full", 0)));
  const storage = openStorage(STORES, memory.shared("campaign", FIRST_CAMPAIGN));
  const notices = new Notices();
  effect(() => {
    if (storage.problem.value === DEVICE_FULL) engine.snapshot.giveUp();
  });
  awaitingTap.subscribe((run) => {
    if (run) notices.notify("Your file is ready.", { label: "Save", run });
  });
  return {
    engine,
    storage,
    memory,
    /** For whatever tells of the open campaign's things. */
    campaignMemory: memory.following(storage.campaigns.scope),
    cover: new Cover(memory, storage, notices),
    device: new Device(),
    feedback: new Feedback(),
    offline: new Offline(computed(() => engine.status.value.state === "ready")),
    notices,
    views,
  };
}

/** What the list in app/views.ts says of one view, for the router, the menus and the headings. */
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
