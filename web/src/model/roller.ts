// Makes rolls, and keeps each in the history.

import { type Signal, signal } from "@preact/signals";
import { ROLES, type Role, type Roll } from "../engine/api";
import { Refusal } from "../engine/refusal";
import { inputOf, labelsOf, type Setup } from "./contest";
import type { Services } from "./services";

/** `mark` tells it from other rolls with the same dice. */
export type MarkedRoll = Roll & { mark?: string };
/** `serial` counts this tab's rolls, so that the same result twice is still two rolls. */
export type Shown = { roll: MarkedRoll; serial: number };
export type HandFaces = Partial<Record<Role, string>>;

export class Roller {
  readonly waiting = signal(0);
  private readonly serial: Signal<number>;

  constructor(private readonly services: Services) {
    this.serial = services.memory.signal("serial", 0);
  }

  contest(setup: Setup, note: string, faces: HandFaces = {}): Promise<Shown> {
    return this.kept(this.ask(setup, note, faces));
  }

  plainThrow(dice: string, note: string, faces: string | null): Promise<Shown> {
    return this.kept(this.services.engine.ask("throw", { dice, note, faces }));
  }

  /** Not play, so it stays out of the history. */
  async trial(setup: Setup): Promise<Shown> {
    return { roll: await this.ask(setup, "", {}), serial: ++this.serial.value };
  }

  /** Why a tap on Roll came to nothing. A bad side's own message is already beside its field. */
  readonly explain = (error: Error): void => {
    const role = ROLES.find((each) => error instanceof Refusal && error.field === each);
    this.services.notices.notify(role ? `Not rolled: check the ${role}'s side.` : error.message);
  };

  private ask(setup: Setup, note: string, faces: HandFaces): Promise<Roll> {
    const labels = labelsOf(setup, note);
    return this.services.engine.ask("roll", { contest: inputOf(setup), labels, faces });
  }

  private async kept(rolling: Promise<Roll>): Promise<Shown> {
    const { storage, device, notices } = this.services;
    this.waiting.value++;
    const roll = await rolling.finally(() => this.waiting.value--);
    const mark = storage.rolls.remember(roll.record);
    void device.askToPersist();
    notices.clearMessages();
    return { roll: { ...roll, mark }, serial: ++this.serial.value };
  }
}
