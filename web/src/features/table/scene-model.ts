// An open scene. Python makes every change to it, and this stores what Python gives.

import { computed } from "@preact/signals";
import type { SharedModels } from "../../contest/shared-models";
import type { Command, OpenScene, StoredScene } from "../../python/api";
import type { Services } from "../../services/services";
import { liveItem } from "../../storage/records";
import { changeScene, savedIn } from "../../storage/scene-rolls";
import { type KeptScene, revisionOf } from "../../storage/stores/scenes";

type Needs = Pick<Services, "engine" | "storage" | "cover">;

export class SceneModel {
  /** Python leaves the foes' figures out, also where one of them is Play's covered opponent. */
  readonly isCovered = computed(() => {
    const { cover, storage } = this.services;
    if (!cover.isOn.value) return false;
    const holdsSecret = cover.secrets.value?.areIn(storage.scenes.get(this.id)) ?? true;
    return holdsSecret || cover.foesSince.value !== undefined;
  });
  private lastCommand: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly services: Needs,
    readonly id: string,
  ) {}

  /** Changes whenever an answer about the scene might, and is short however long the log is. */
  get key(): string {
    const { storage } = this.services;
    const record = storage.scenes.get(this.id);
    const followed = record && [revisionOf(record), savedIn(storage, record)];
    return JSON.stringify([this.id, this.isCovered.value, followed]);
  }

  get question(): OpenScene & { stored: KeptScene } {
    const { storage } = this.services;
    // A command may have waited its turn while another campaign was opened.
    const stored = liveItem(storage.scenes.entries.value.get(this.id));
    if (!stored) throw new Error("This scene has been deleted.");
    return { id: this.id, stored, saved: savedIn(storage, stored), covered: this.isCovered.value };
  }

  /** Commands run one at a time, each on the scene that the one before it left. */
  send(command: Command): Promise<void> {
    const { engine, storage } = this.services;
    const obey = () => changeScene(storage, engine.ask, this.question, command);
    const done = this.lastCommand.then(obey);
    this.lastCommand = done.catch(() => {});
    return done;
  }
}

export function openScene({ notices }: Services, models: SharedModels, id: string): void {
  notices.clear(); // An Undo that is still on offer would seem to be the scene's.
  models.openScene.value = id;
}

/** Stores a new scene in the campaign that it was made for, opens it, and gives its id. */
export async function keepScene(
  services: Services,
  models: SharedModels,
  stored: StoredScene,
  campaign: string,
): Promise<string> {
  const { engine, storage } = services;
  const board = await engine.ask("board", { scene: { id: "", stored, saved: [], covered: false } });
  const id = storage.scenes.create(stored, board, campaign);
  // Python may have been slow to start, and another campaign opened meanwhile.
  if (storage.campaigns.open.peek() === campaign) openScene(services, models, id);
  return id;
}

/** Gives a name for one more, such as "Scene 3" after two others, which none of them has. */
export function nextNumbered(noun: string, others: { name: string }[]): string {
  let number = others.length + 1;
  while (others.some(({ name }) => name === `${noun} ${number}`)) number++;
  return `${noun} ${number}`;
}
