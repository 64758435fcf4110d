// Latecomers: one more of a kind, someone from the party or the bestiary, or a paste.

import { useState } from "preact/hooks";
import { Choices, SavedChoices } from "../../cast/choices";
import { CastSheet } from "../../cast/paste-cast-sheet";
import CoverNote from "../../contest/controls/cover-note";
import type { CastCharacter, Team } from "../../python/api";
import { TaskState } from "../../services/controls";
import { useServices } from "../../services/use-services";
import { memberOf } from "../../storage/stores/character";
import { Button } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";
import { byLikeness } from "./team-list";
import { type AtTable, everyone, useCommands } from "./use-scene";

type Props = AtTable & { team: Team; onClose(): void };

export function JoinSheet({ scene, board, team, onClose }: Props) {
  const { engine, storage } = useServices();
  const commands = useCommands(scene, onClose);
  const [isPasting, setPasting] = useState(false);
  const { characters } = storage;
  const present = new Set(everyone(board).map(({ source }) => characters.heirOf(source)));
  const saved = team === "foes" ? characters.bestiary.value : characters.party.value;
  const absent = saved.filter(({ id }) => !present.has(id));
  const home = team === "foes" ? "the bestiary" : "the party";
  const kinds = team === "foes" ? byLikeness(board.foes).map(([first]) => first) : [];
  async function addPasted(members: CastCharacter[], teams: (Team | null)[]) {
    const campaign = { ...storage.campaignJson({ withSecrets: true }), game: board.game };
    const sides = teams.map((side) => side ?? team);
    const { edits, recruits } = await engine.ask("recruits", { campaign, members, sides });
    const undo = storage.applyEdits(edits, campaign.id);
    await scene.send({ do: "join", recruits, side: team }).catch((error) => {
      undo();
      throw error;
    });
  }
  function addSaved(id: string) {
    const character = characters.get(id);
    if (!character) return;
    commands.sendThen({
      do: "join",
      recruits: [{ id, character: memberOf(character) }],
      side: team,
    });
  }
  if (isPasting) return <CastSheet game={board.game} onAdd={addPasted} onClose={onClose} />;
  return (
    <Sheet title={`Add to the ${team}`} onClose={onClose}>
      <CoverNote />
      <Choices
        label="Another of the same kind"
        choices={kinds.map(({ name, likeness }) => [name, `One more ${likeness || name}`])}
        onChoose={(who) => commands.sendThen({ do: "reinforce", who })}
      />
      <SavedChoices from={home} characters={absent} onChoose={addSaved} />
      <div class="stack tight sheet-foot">
        <TaskState task={commands} />
        <Button onClick={() => setPasting(true)}>Paste a cast</Button>
      </div>
    </Sheet>
  );
}
