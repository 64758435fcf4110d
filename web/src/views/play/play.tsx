// The Play view: set up a contest, see its odds, and roll.

import { useState } from "preact/hooks";
import { GameBar } from "../../contest/game-bar";
import { OddsBar } from "../../contest/odds-bar";
import { ProminentOptions } from "../../contest/options";
import { SideControl } from "../../contest/side-control";
import { catalog } from "../../engine/catalog";
import { ROLES } from "../../engine/shapes";
import { chooseOption, play } from "../../state/contests";
import { note, onTable, rollOnTable, swapSides } from "../../state/rolling";
import { Button, Field } from "../../ui/controls";
import { ChallengeSheet } from "./challenge-sheet";
import { LiveFelt } from "./live-felt";
import { RollBar } from "./roll-bar";
import { SideButton } from "./side-sheet";

export function PlayView() {
  const [challenging, setChallenging] = useState(false);
  const { game } = play.setup.value;
  const shown = onTable.value;
  const otherGame = shown?.roll.kind === "roll" && shown.roll.contest.game.key !== game.key;
  return (
    <div class="play">
      <h2 class="sr-only">Play</h2>
      <GameBar>
        <Button icon="flag" label="Challenge" onClick={() => setChallenging(true)}>
          <span class="when-roomy">Challenge</span>
        </Button>
      </GameBar>
      <LiveFelt model={play} shown={otherGame ? null : shown} onSwap={swapSides} />
      <div class="setup">
        <ProminentOptions game={game} onChoose={chooseOption} />
        {ROLES.map((role) => (
          <SideControl
            key={role}
            model={play}
            side={role}
            heading={<SideButton model={play} side={role} />}
          />
        ))}
        <OddsBar
          odds={play.summary.value.odds}
          name={play.setup.value.actor.name}
          stale={!play.isCurrent.value}
          main
        />
      </div>
      <div class="extras">
        <Field
          label="Note for the next roll"
          placeholder="Leap the chasm"
          value={note.value}
          longest={catalog.longestNote}
          onInput={(text) => (note.value = text)}
        />
      </div>
      <RollBar model={play} byHand={ROLES} roll={rollOnTable} plainThrows />
      {challenging && <ChallengeSheet onClose={() => setChallenging(false)} />}
    </div>
  );
}
