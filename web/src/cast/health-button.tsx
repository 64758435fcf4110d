// A saved character's health, which a tap opens to hurt, heal or rest them.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { TaskState } from "../services/controls";
import { useServices } from "../services/use-services";
import type { Character } from "../storage/stores/character";
import { Button } from "../ui/controls";
import { Icon } from "../ui/icon";
import { Sheet } from "../ui/sheet";
import { useTask } from "../ui/use-work";
import { type HealthChange, healthOf, hurtOrHeal, rest } from "./health";
import { HurtOrHeal } from "./hurt-or-heal";
import "./health-button.css";

/** Its Undo waits in the sheet, since a notice that offered it would lie over the next roll. */
const lastChange = signal<(HealthChange & { id: string }) | undefined>(undefined);

export function HealthButton({ character }: { character: Character }) {
  const [isOpen, setOpen] = useState(false);
  const { now, full } = healthOf(character);
  return (
    <>
      <button
        type="button"
        class="health-button"
        aria-haspopup="dialog"
        aria-label={`${character.name}'s health: ${now}/${full}`}
        data-down={now === 0}
        style={{ "--left": `${(100 * now) / full}%` }}
        onClick={() => setOpen(true)}
      >
        <Icon name="heart" />
        <span>
          <b>{now}</b>/{full}
        </span>
      </button>
      {isOpen && <HealthSheet character={character} onClose={() => setOpen(false)} />}
    </>
  );
}

type SheetProps = { character: Character; onClose(): void; children?: ComponentChildren };

export function HealthSheet({ character, onClose, children }: SheetProps) {
  const services = useServices();
  const task = useTask();
  const { id, name, armour, wounds } = character;
  const { now, full } = healthOf(character);
  const last = lastChange.value?.id === id ? lastChange.value : undefined;
  function change(make: () => Promise<HealthChange>) {
    if (task.busy) return;
    void task.run(async () => {
      lastChange.value = { ...(await make()), id };
      onClose();
      services.notices.notify(lastChange.value.said);
    });
  }
  async function undoLast() {
    lastChange.value = undefined;
    await last?.undo();
    onClose();
  }
  return (
    <Sheet title={`${now}/${full} · ${name}`} onClose={onClose}>
      <HurtOrHeal
        autoFocus
        onApply={(amount) => change(() => hurtOrHeal(services, [id], amount))}
      />
      <TaskState task={task} />
      {Boolean(armour) && (
        <p class="hint">Armour {armour} is not taken off a number that you type here.</p>
      )}
      <Button disabled={!wounds} onClick={() => change(() => rest(services, [id]))}>
        Rest, back to {full}
      </Button>
      {children}
      {last && (
        <div class="heading">
          <p class="hint">{last.said}</p>
          <Button icon="undo" {...task.startedBy(undoLast)}>
            Undo
          </Button>
        </div>
      )}
    </Sheet>
  );
}
