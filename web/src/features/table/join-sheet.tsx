// Latecomers: one more of a kind, saved characters, or a paste.

import { useState } from "preact/hooks";
import { CastSheet } from "../../cast/paste-cast-sheet";
import { pickedTeams } from "../../cast/picked-teams";
import CoverNote from "../../contest/controls/cover-note";
import type { CastCharacter, Team } from "../../python/api";
import { TaskState } from "../../services/controls";
import { useServices } from "../../services/use-services";
import { Button } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";
import { everyone } from "./member-sheet/orders";
import { useBands } from "./pick-teams";
import { Choices } from "./pickers";
import { recruited } from "./scene-model";
import { byLikeness } from "./team-list";
import { type AtTable, useCommands } from "./use-scene";

type Props = AtTable & { team: Team; onClose(): void };

export function JoinSheet({ scene, board, team, onClose }: Props) {
  const services = useServices();
  const commands = useCommands(scene, onClose);
  const [isPasting, setPasting] = useState(false);
  const { characters } = services.storage;
  const present = new Set(everyone(board).map(({ source }) => characters.heirOf(source)));
  const absent = characters.byName.value.filter(({ id }) => !present.has(id));
  const { bands } = useBands(board.game, absent);
  const kinds = team === "foes" ? byLikeness(board.foes).map(([first]) => first) : [];
  function addPasted(pasted: CastCharacter[], teams: (Team | null)[]) {
    const recruits = recruited(services, pasted).map((recruit, at) => ({
      ...recruit,
      side: teams[at],
    }));
    // The mark keeps a foe under the cover even if their joining is undone.
    const picked = pickedTeams(services.memory);
    for (const { id, side } of recruits)
      if (id && (side ?? team) === "foes") picked.value = { [id]: "foes", ...picked.value };
    return scene.send({ do: "join", recruits, side: team });
  }
  function addSaved(key: string) {
    const recruits = bands.find((band) => band.key === key)?.recruits ?? [];
    commands.sendThen({ do: "join", recruits, side: team });
  }
  if (isPasting) return <CastSheet game={board.game} onAdd={addPasted} onClose={onClose} />;
  return (
    <Sheet title={`Add to the ${team}`} onClose={onClose}>
      <CoverNote />
      {kinds.length > 0 && (
        <Choices
          label="Like those who are here"
          choices={kinds.map(({ name, likeness }) => [name, `One more ${likeness || name}`])}
          onChoose={(who) => commands.sendThen({ do: "reinforce", who })}
        />
      )}
      {bands.length > 0 && (
        <Choices
          label="From your characters"
          choices={bands.map(({ key, label }) => [key, label])}
          onChoose={addSaved}
        />
      )}
      <TaskState task={commands} />
      <Button onClick={() => setPasting(true)}>Paste a cast</Button>
    </Sheet>
  );
}
