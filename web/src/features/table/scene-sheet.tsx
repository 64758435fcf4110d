// A scene's name, rules and order of turns, its recap, and deleting it.

import { OptionsButton } from "../../contest/controls/game-options";
import { withOption } from "../../contest/state/setup";
import { catalog, mechanicOf } from "../../python/catalog";
import { useDeleting } from "../../saved-data/deleted-list";
import { TaskState } from "../../services/controls";
import { useServices } from "../../services/use-services";
import { Button, IconButton } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";
import { SavingField } from "./saving-field";
import { type AtTable, type Commands, useCommands } from "./use-scene";

export function SceneSheet({ scene, board, onClose }: AtTable & { onClose(): void }) {
  const deleteScenes = useDeleting(useServices().storage.scenes);
  const commands = useCommands(scene);
  function remove() {
    onClose();
    deleteScenes([scene.id], board.name);
  }
  const chooseOption = (option: string, value: string | number) =>
    commands.send({ do: "under", game: withOption(board.game, option, value) });
  return (
    <Sheet title="This scene" onClose={onClose}>
      <div class="row bottom">
        <SavingField
          label="Its name"
          value={board.name}
          longest={catalog.longestName}
          problemWith={(name) => (name ? undefined : "A scene needs a name.")}
          onSave={(name) => commands.send({ do: "rename", name })}
        />
        <OptionsButton game={board.game} onChoose={chooseOption} />
      </div>
      <div class="row even">
        <Button href="#recap">Recap</Button>
        <Button icon="remove" onClick={remove}>
          Delete scene
        </Button>
      </div>
      <TaskState task={commands} />
      <Turns turns={board.turns} commands={commands} />
      <p class="hint">
        Each attack is a {mechanicOf(board.game.key).title} contest, and a hit deals its damage.
        Rounds and health are our house rules. Where none is given, health is {catalog.usualHealth}{" "}
        and damage is {catalog.usualThrow}.
      </p>
    </Sheet>
  );
}

function Turns({ turns, commands }: { turns: string[]; commands: Commands }) {
  function moveUp(name: string, at: number) {
    const others = turns.filter((other) => other !== name);
    others.splice(at - 1, 0, name);
    void commands.send({ do: "reorder", turns: others });
  }
  return (
    <>
      <div class="heading">
        <h3>Order of turns</h3>
        <Button
          icon="swap"
          label="Shuffle the order"
          onClick={() => commands.send({ do: "shuffle" })}
        >
          Shuffle
        </Button>
      </div>
      <ol class="turns in-pairs" aria-live="polite">
        {turns.map((name, at) => (
          <li key={name} class="row">
            <small>{at + 1}</small>
            <bdi class="grow">{name}</bdi>
            <IconButton
              icon="up"
              label={`${name} acts earlier`}
              disabled={at === 0}
              onClick={() => moveUp(name, at)}
            />
          </li>
        ))}
      </ol>
    </>
  );
}
