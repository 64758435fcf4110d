// Making rolls, and what lies in the trays.

import { signal } from "@preact/signals";
import { inputOf, type Setup } from "../contest/model";
import { ask, Refusal } from "../engine/ask";
import { type Labels, ROLES, type Role, type Roll } from "../engine/shapes";
import { remember } from "../storage/history";
import { play } from "./contests";
import { clearMessages, notify } from "./notices";
import { goTo } from "./route";
import { tabSignal } from "./tab-memory";

/** `serial` counts this tab's rolls, so that the same result twice is still two rolls. */
export type Shown = { roll: Roll; serial: number };
export type HandFaces = Partial<Record<Role, string>>;

export const onTable = tabSignal<Shown | null>("roll", null);
export const note = tabSignal("note", "");
export const rollsWaiting = signal(0);

const serial = tabSignal("serial", 0);

export const labelsOf = ({ actor, opponent }: Setup, text: string): Labels => ({
  actor: actor.name,
  opponent: opponent.name,
  actor_skill: actor.skill,
  opponent_skill: opponent.skill,
  note: text,
});

export const numbered = (roll: Roll): Shown => ({ roll, serial: ++serial.value });

async function recorded(rolling: Promise<Roll>): Promise<Shown> {
  rollsWaiting.value++;
  const roll = await rolling.finally(() => rollsWaiting.value--);
  remember(roll.record);
  clearMessages();
  return numbered(roll);
}

export function rollContest(setup: Setup, text: string, faces: HandFaces = {}): Promise<Shown> {
  return recorded(ask("roll", { contest: inputOf(setup), labels: labelsOf(setup, text), faces }));
}

export async function rollOnTable(faces?: HandFaces): Promise<void> {
  const text = note.value;
  onTable.value = await rollContest(play.setup.value, text, faces);
  if (note.value === text) note.value = "";
}

/** The trays are cleared, since their sides would no longer match the controls. */
export function swapSides(): void {
  play.swap();
  onTable.value = null;
}

export async function throwOnTable(dice: string, text: string, faces: string | null) {
  onTable.value = await recorded(ask("throw", { dice, note: text, faces }));
}

/** Why a tap on Roll came to nothing. A bad side's own message is already beside its field. */
export function explainNoRoll(error: Error): void {
  const role = ROLES.find((each) => error instanceof Refusal && error.field === each);
  notify(role ? `Not rolled: check the ${role}'s side.` : error.message);
}

/** Sets up an earlier roll on the Play view, and throws it afresh. */
export function repeat(roll: Roll): void {
  goTo("play");
  if (roll.kind === "throw") {
    throwOnTable(roll.tray.side, roll.record.note, null).catch(explainNoRoll);
    return;
  }
  play.load(roll.contest);
  for (const role of ROLES) {
    play.setSide(role, { name: roll.labels[role], skill: roll.labels[`${role}_skill`] });
  }
  note.value = roll.labels.note;
  rollOnTable().catch(explainNoRoll);
}
