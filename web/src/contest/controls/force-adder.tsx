// Adding named forces: a name, then a tap on what it is worth. Recent ones come back as chips.

import { useRef, useState } from "preact/hooks";
import { signedText } from "../../dice/force-tokens";
import type { Game, Role } from "../../python/api";
import { openingOn } from "../../python/catalog";
import type { Ask } from "../../python/queue";
import { TaskState } from "../../services/controls";
import { useKept, useServices } from "../../services/use-services";
import { Button, boundPart, Field, Problem } from "../../ui/controls";
import { once } from "../../ui/double-taps";
import { Sheet } from "../../ui/sheet";
import { useTask } from "../../ui/use-work";
import { capitalised } from "../../ui/words";
import { type ForceSetup, typedWithForces } from "../state/side";
import "./force-adder.css";

const MOST_RECENT = 12;
const DICE = ["-2d", "-1d", "+1d", "+2d", "+3d"];
const BLANK = { name: "", value: "" };

/** `text` is the side's own level, as typed. */
type OwnAndForces = { text: string; forces?: ForceSetup[] };
type NewForce = Omit<ForceSetup, "amount" | "text">;

export type ForcesOfSide = {
  role: Role;
  who: string;
  side: OwnAndForces;
  onChange(forces: ForceSetup[]): void;
};

const isNamesake = (one: NewForce, other: NewForce) =>
  one.name.toLowerCase() === other.name.toLowerCase();
export const without = (forces: ForceSetup[], force: NewForce) =>
  forces.filter((other) => !isNamesake(other, force));

/** Gives a side's forces with this one last, in the place of any namesake. Python may refuse it. */
export async function withForce(ask: Ask, game: Game, side: OwnAndForces, force: NewForce) {
  const others = without(side.forces ?? [], force);
  const text = typedWithForces({ text: side.text, forces: [...others, force] });
  const { forces = [] } = await ask("side", { game, text });
  return [...others, ...forces.slice(-1).map((read) => ({ ...force, ...read }))];
}

/** Each role has its own, so that the actor's chips tell nothing of a covered opponent. */
function useRecent(game: Game) {
  const { campaignMemory, cover } = useServices();
  const keptFor = (role: Role) =>
    campaignMemory.shared<ForceSetup[]>(`recent forces ${game.key} ${role}`, []);
  const covered = cover.opponent.value?.setup as { opponent: OwnAndForces } | undefined;
  return {
    of(role: Role): ForceSetup[] {
      if (role === "opponent" && covered) return [];
      // After a swap, the covered opponent has forces that were first given to the actor.
      return (covered?.opponent.forces ?? []).reduce(without, keptFor(role).value);
    },
    /** A saved skill is at hand already, and may be a covered foe's. */
    remember(role: Role, force: ForceSetup) {
      const kept = keptFor(role);
      if (!force.source) kept.value = [...without(kept.peek(), force), force].slice(-MOST_RECENT);
    },
    forget(role: Role, force: ForceSetup) {
      keptFor(role).value = without(keptFor(role).peek(), force);
    },
  };
}

/** `problem` is what is wrong with the sides as they stand, such as a total that is out of range. */
type Props = { game: Game; sides: ForcesOfSide[]; problem?: string; onClose(): void };

export function ForceAdder({ game, sides, problem, onClose }: Props) {
  const { ask } = useServices().engine;
  const recent = useRecent(game);
  const draft = useKept("new force", BLANK);
  const task = useTask(draft.value);
  const [isForgetting, setForgetting] = useState(false);
  const fields = useRef<HTMLDivElement>(null);
  const { ranks, isPool } = openingOn(game).scale;
  const values = isPool ? DICE : ranks.filter(({ level }) => level > 0).map(({ name }) => name);

  function add({ role, side, onChange }: ForcesOfSide, value: string) {
    const name = draft.value.name.trim();
    fields.current?.querySelector("input")?.focus(); // The keyboard stays up for the next name.
    // The second half of a double tap finds the name gone, and that is no mistake.
    if (!name)
      return once(() => task.run(() => Promise.reject(new Error("Name the force first."))))();
    void task.run(async () => {
      const forces = await withForce(ask, game, side, { name, value });
      onChange(forces);
      for (const force of forces.slice(-1)) recent.remember(role, force);
      if (draft.value.name.trim() === name) draft.value = BLANK;
    });
  }

  function chipsFor({ role, side: { forces = [] }, onChange }: ForcesOfSide) {
    const kept = recent.of(role);
    const inPlay = (force: ForceSetup) => forces.find((other) => isNamesake(other, force));
    const unkept = forces.filter((force) => !kept.some((other) => isNamesake(other, force)));
    function toggle(force: ForceSetup) {
      if (isForgetting) recent.forget(role, force);
      else if (unkept.includes(force)) recent.remember(role, force);
      if (inPlay(force)) onChange(without(forces, force));
      else if (!isForgetting) onChange([...forces, force]);
    }
    return [...kept.map((force) => inPlay(force) ?? force), ...unkept].map((force) => {
      // A rank's worth depends on the die, so its chip names the rank.
      const worth = values.includes(force.value) && !isPool ? force.value : signedText(force);
      return (
        <Button
          key={force.name}
          icon={isForgetting ? "remove" : undefined}
          label={isForgetting ? `Forget ${force.name}` : undefined}
          pressed={isForgetting ? undefined : Boolean(inPlay(force))}
          onClick={() => toggle(force)}
        >
          <bdi>{force.name}</bdi> <b>{worth}</b>
        </Button>
      );
    });
  }

  const typed = draft.value.value.trim();
  return (
    <Sheet title="Forces" onClose={onClose}>
      <div class="force-adder stack tight">
        <div class="force-fields" ref={fields}>
          <Field
            label="Name of a new force"
            placeholder={isPool ? "Rope" : "High ground"}
            // A keyboard would only hide the chips.
            autoFocus={sides.every(({ role }) => recent.of(role).length === 0)}
            {...boundPart(draft, "name")}
          />
          <Field
            label="Other value"
            placeholder={isPool ? "+4d" : "+2"}
            {...boundPart(draft, "value")}
          />
        </div>
        <TaskState task={task} />
        {sides.map((each) => (
          <fieldset key={each.role} class={`force-values ${each.role}`}>
            <legend class="clipped">Add it for {each.who}</legend>
            {(typed ? [typed] : values).map((value) => (
              <Button key={value} onClick={() => add(each, value)}>
                {typed ? `Add ${typed}` : capitalised(value.replace("-", "−"))}
              </Button>
            ))}
          </fieldset>
        ))}
        {/* The chips come after every rank, so that no rank moves under the keyboard. */}
        {sides.map((each) => {
          const chips = chipsFor(each);
          return (
            chips.length > 0 && (
              <fieldset key={each.role} class="picker force-chips">
                <legend class="clipped">Turn on or off for {each.who}</legend>
                {chips}
              </fieldset>
            )
          );
        })}
        <div class="sheet-foot stack tight">
          <Problem text={problem} />
          <div class="row even">
            {sides.some(({ role }) => recent.of(role).length > 0) && (
              <Button pressed={isForgetting} onClick={() => setForgetting(!isForgetting)}>
                Forget some
              </Button>
            )}
            <Button kind="primary" onClick={onClose}>
              Done
            </Button>
          </div>
        </div>
      </div>
    </Sheet>
  );
}
