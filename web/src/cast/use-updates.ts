// What saving some characters would do to those who are here already.

import type { Member, Team } from "../python/api";
import { useServices } from "../services/use-services";
import { editsIn } from "../storage/stores/character";
import { useWork } from "../ui/use-work";
import { counted } from "../ui/words";
import { pickedTeams } from "./picked-teams";

const MOVES = { party: "joins the party", foes: "joins the foes" } as const;

export function useUpdates(members: Member[], dropsMissing = false, sides: (Team | null)[] = []) {
  const { engine, storage, memory } = useServices();
  const { characters } = storage;
  const answer = useWork(
    JSON.stringify([members, dropsMissing, characters.saved.value]),
    async (watching) => {
      await characters.load();
      const asked = { members, saved: characters.saved.value, drops_missing: dropsMissing };
      return engine.ask("updates", asked, watching);
    },
  );
  const updates = answer.value ?? [];
  const changes = updates.map(({ id, character }, at) => {
    const [old, side] = [characters.get(id), sides[at]];
    const move = side && side !== pickedTeams(memory).value[id] ? [MOVES[side]] : [];
    return old && [...editsIn(old, { ...old, ...character }), ...move];
  });
  const [added, changed] = [changes.filter((it) => !it), changes.filter((it) => it?.length)];
  const [add, update] = [added, changed].map(
    ({ length }) => length && counted(length, "character"),
  );
  return {
    ...answer,
    updates,
    changes,
    /** Such as "Add 2 characters". Empty if there is nothing to do. */
    action:
      add && update
        ? `Add ${added.length} and update ${changed.length}`
        : (add && `Add ${add}`) || (update && `Update ${update}`) || "",
  };
}
