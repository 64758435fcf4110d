// What saving some characters would do to those who are here already.

import type { CastCharacter, Team } from "../python/api";
import { useServices } from "../services/use-services";
import { editsIn } from "../storage/stores/character";
import { useWork } from "../ui/use-work";
import { counted } from "../ui/words";
import { pickedTeams } from "./picked-teams";

const MOVES = { party: "joins the party", foes: "joins the foes" } as const;

export function useUpdates(
  members: CastCharacter[],
  dropsMissing = false,
  teams: (Team | null)[] = [],
) {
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
    const [old, team] = [characters.get(id), teams[at]];
    const move = team && team !== pickedTeams(memory).value[id] ? [MOVES[team]] : [];
    return old && [...editsIn(old, { ...old, ...character }), ...move];
  });
  const added = changes.filter((edits) => edits === undefined).length;
  const changed = changes.filter((edits) => edits?.length).length;
  return { ...answer, updates, changes, action: actionFor(added, changed) };
}

/** The words for the button that saves them, or "" if there is nothing to do. */
function actionFor(added: number, changed: number): string {
  if (added && changed) return `Add ${added} and update ${changed}`;
  if (added) return `Add ${counted(added, "character")}`;
  return changed ? `Update ${counted(changed, "character")}` : "";
}
