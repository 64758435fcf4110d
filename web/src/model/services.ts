// What any part of the page may use, whichever contest it shows.

import { computed } from "@preact/signals";
import { Engine } from "../engine/engine";
import { Device } from "../platform/device";
import { Feedback } from "../platform/feedback";
import { Offline } from "../platform/offline";
import { TabMemory } from "../platform/tab-memory";
import { Storage } from "../storage/storage";
import { Notices } from "./notices";

export type Services = ReturnType<typeof createServices>;

export function createServices() {
  const engine = new Engine();
  return {
    engine,
    storage: new Storage(),
    memory: new TabMemory(),
    device: new Device(),
    feedback: new Feedback(),
    offline: new Offline(computed(() => engine.status.value.state === "ready")),
    notices: new Notices(),
  };
}
