// Named forces, lying on the felt as tokens. A throw counts them into their totals one by one.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Force, Role } from "../python/api";
import type { DrawableRoll } from "../python/rolls";
import { withMinus } from "../ui/words";
import "./force-tokens.css";

/** The tokens that a throw has yet to count. With `turnsOver`, the opponent's are unseen so far. */
export const Counting = createContext<{ waiting: Force[]; turnsOver?: boolean }>({ waiting: [] });

export function forcesOf(roll: DrawableRoll, role: Role): Force[] {
  if (roll.kind === "roll") return roll.contest?.[role].forces ?? [];
  return (roll.kind === "lone" && role === "actor" && roll.actor.forces) || [];
}

export const differencesOf = (roll: DrawableRoll, role: Role): Force[] =>
  forcesOf(roll, role).filter(
    (_, at) =>
      roll.kind === "roll" &&
      roll.differences?.some((each) => each.role === role && each.place === at),
  );

export const amountOf = (forces: Force[] = []) =>
  forces.reduce((sum, { amount }) => sum + amount, 0);

export const signedText = ({ text }: Force) => text.replace("-", "−");

/** Beside a skill's name and its forces, a bare total would be taken for the skill's own level. */
export const levelText = (total: string, forces: Force[]) =>
  withMinus(forces.length > 0 ? `${total} in all` : total);

type Props = { side: Role; forces: Force[]; differences?: Force[] };

export function ForceTokens({ side, forces, differences = [] }: Props) {
  const { waiting, turnsOver } = useContext(Counting);
  const across = forces.length > 3 ? Math.ceil(forces.length / 2) : forces.length;
  return (
    <ul
      class="forces"
      aria-label="Forces"
      data-turns-over={turnsOver && side === "opponent"}
      style={{ "--across": across }}
    >
      {forces.map((force) => (
        <li
          key={force.name}
          data-testid="force"
          data-waiting={waiting.includes(force)}
          data-next={waiting[0] === force}
          data-difference={differences.includes(force)}
          title={force.name}
        >
          <bdi class="clipped">{force.name}</bdi> <b>{signedText(force)}</b>
          {differences.includes(force) && <span class="sr-only">, which made the difference</span>}
        </li>
      ))}
    </ul>
  );
}
