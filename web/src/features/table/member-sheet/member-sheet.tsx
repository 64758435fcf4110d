// All that the GM can do to one character in a scene. Most of it takes a tap, and closes the sheet.

import { useState } from "preact/hooks";
import { figureIn } from "../../../cast/figures";
import { noteOwnLink } from "../../../navigation/own-links";
import type { BoardMember } from "../../../python/api";
import { TaskState } from "../../../services/controls";
import { useServices } from "../../../services/use-services";
import { DETAIL_RULES } from "../../../storage/stores/character";
import { Button, labelled } from "../../../ui/controls";
import { Icon } from "../../../ui/icon";
import { Select } from "../../../ui/select";
import { Sheet } from "../../../ui/sheet";
import { HealthPanel } from "../health-panel";
import { skillChoices } from "../pickers";
import { SavingField } from "../saving-field";
import type { SceneModel } from "../scene-model";
import { type AtTable, useCommands } from "../use-scene";
import { Bonuses } from "./bonuses";
import { type MemberProps, Orders } from "./orders";

const PANELS = labelled({ table: "Orders", plus: "Bonus", heart: "Health", options: "Details" });

type Props = AtTable & { row: BoardMember; onClose(): void };

export function MemberSheet({ scene, board, row, onClose }: Props) {
  const commands = useCommands(scene, onClose);
  const [panel, show] = useState<(typeof PANELS)[number][1]>(row.isDown ? "Health" : "Orders");
  const props = { board, row, commands };
  const switchDice = () =>
    commands.sendThen({ do: "own_dice", who: row.name, rolls_own: !row.rollsOwnDice });
  return (
    <Sheet title={row.name} onClose={onClose}>
      <div class="stack">
        {panel === "Orders" && <Orders {...props} />}
        {panel === "Bonus" && <Bonuses {...props} />}
        {panel === "Health" && <HealthPanel {...props} first={row.name} />}
        {panel === "Details" && <Details {...props} scene={scene} />}
        {row.health === null && <p class="hint">Their skills and figures are covered.</p>}
      </div>
      {panel !== "Health" && <TaskState task={commands} />}
      <div class="row even sheet-foot panel-tabs">
        {PANELS.map(([icon, name]) => (
          <button
            key={name}
            type="button"
            class="button tool"
            aria-current={name === panel}
            onClick={() => show(name)}
          >
            <Icon name={icon} />
            {name}
          </button>
        ))}
        <Button kind="tool" icon="play" onClick={switchDice}>
          {row.rollsOwnDice ? "App's dice" : "Real dice"}
        </Button>
      </div>
    </Sheet>
  );
}

function Details({ scene, board, row, commands }: MemberProps & { scene: SceneModel }) {
  const { engine, storage, memory } = useServices();
  const who = row.name;
  const team = board.party.includes(row) ? "foes" : "party";
  const hasDuel = row.action === "attack" && row.target && !row.isDown && !scene.isCovered.value;
  async function openDuel() {
    const link = await engine.ask("duel_link", { scene: scene.question, who });
    noteOwnLink(link, memory);
    location.replace(`#${link}`);
  }
  return (
    <>
      {row.fullHealth !== null && (
        <div class="row top">
          {row.skills.length > 0 && (
            <Select
              label="Defends with"
              choices={skillChoices(row)}
              value={row.defense}
              onChoose={(skill) => commands.send({ do: "defend_with", who, skill })}
            />
          )}
          <SavingField
            label="Full health"
            keys="numeric"
            value={`${row.fullHealth}`}
            problemWith={(text) =>
              figureIn(text, "health") ? undefined : `Use ${DETAIL_RULES.health.allowed}.`
            }
            onSave={(health) => commands.send({ do: "set_full_health", who, health })}
          />
        </div>
      )}
      <div class="row even wrap">
        <Button
          icon="swap"
          onClick={() => commands.sendThen({ do: "change_side", who, side: team })}
        >
          Move to the {team}
        </Button>
        <Button icon="remove" onClick={() => commands.sendThen({ do: "leave", who })}>
          Remove from the scene
        </Button>
        {hasDuel && storage.settings.odds.value !== "none" && (
          <Button icon="fight" onClick={() => commands.run(openDuel)}>
            <span>
              Odds against <bdi>{row.target}</bdi>
            </span>
          </Button>
        )}
      </div>
    </>
  );
}
