// A saved character's health: reading it, and having Python change it outside a scene.

import type { CastCharacter } from "../python/api";
import { catalog } from "../python/catalog";
import type { Services } from "../services/services";
import { healthEdit, type Vitals } from "../storage/saved-health";
import { editTogether } from "../storage/together";
import { inReadingOrder } from "../ui/words";

type Needs = Pick<Services, "engine" | "storage">;

/** `said` tells what happened. `undo` rejects if their health has changed again since. */
export type HealthChange = { said: string; undo(): Promise<void> };

export function healthOf({ health, wounds = 0 }: Pick<CastCharacter, "health" | "wounds">) {
  const full = health ?? catalog.usualHealth;
  return { now: Math.max(full - wounds, 0), full };
}

/** `typed` has a sign, as in "-4" or "+3". Rejects with Python's words if it cannot be read. */
export const hurtOrHeal = (services: Needs, ids: string[], typed: string) =>
  inTurn(() => changeHealth(services, ids, typed));

export const rest = (services: Needs, ids: string[]) =>
  inTurn(() => changeHealth(services, ids, null));

let lastChange: Promise<unknown> = Promise.resolve();

/** Changes run one at a time, each on the health that the one before it left. */
function inTurn<Result>(change: () => Promise<Result>): Promise<Result> {
  const done = lastChange.then(change);
  lastChange = done.catch(() => {});
  return done;
}

async function changeHealth(
  services: Needs,
  ids: string[],
  amount: string | null,
): Promise<HealthChange> {
  const { characters } = services.storage;
  const saved = ids.flatMap((id) => characters.get(id) ?? []).map((it) => characters.asSaved(it));
  const { wounds, said } = await services.engine.ask("changed_health", {
    characters: saved,
    amount,
  });
  function save(from: Vitals[], woundsOf: (id: string) => number | undefined) {
    const edits = from.map((was) => healthEdit(characters, was, { wounds: woundsOf(was.id) ?? 0 }));
    return editTogether(edits);
  }
  const changing = saved.filter((was) => wounds[was.id] !== (was.wounds ?? 0));
  // Another tab came first. Its change has now been read, so this one is worked out afresh.
  if (!(await save(changing, (id) => wounds[id]))) return changeHealth(services, ids, amount);
  async function undo() {
    const changed = changing.map((was) => ({ ...was, wounds: wounds[was.id] }));
    if (!(await save(changed, (id) => saved.find((was) => was.id === id)?.wounds)))
      throw new Error("Their health has changed again since, so that was not undone.");
  }
  return { said: inReadingOrder(said), undo: () => inTurn(undo) };
}
