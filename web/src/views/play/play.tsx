// The Play view: set up a contest, see its odds, and roll.

import { useState } from "preact/hooks";
import { GameBar } from "../../components/contest/game-bar";
import { OddsBar } from "../../components/contest/odds-bar";
import { ProminentOptions } from "../../components/contest/options";
import { SideControl } from "../../components/contest/side-control";
import { ROLES } from "../../engine/api";
import { catalog } from "../../engine/catalog";
import type { Models } from "../../model/models";
import { Button, Field } from "../../ui/controls";
import { ChallengeSheet } from "./challenge-sheet";
import { LiveFelt } from "./live-felt";
import { RollBar } from "./roll-bar";
import { SideButton } from "./side-sheet";

export function PlayView({ play, roller }: Models) {
  const { contest, onTable, note, chooseOption } = play;
  const [challenging, setChallenging] = useState(false);
  const { game } = contest.setup.value;
  const shown = onTable.value;
  const otherGame = shown?.roll.kind === "roll" && shown.roll.contest.game.key !== game.key;
  return (
    <div class="play">
      <h2 class="sr-only">Play</h2>
      <GameBar play={play}>
        <Button icon="flag" label="Challenge" onClick={() => setChallenging(true)}>
          <span class="when-roomy">Challenge</span>
        </Button>
      </GameBar>
      <LiveFelt
        roller={roller}
        model={contest}
        shown={otherGame ? null : shown}
        onSwap={play.swap}
      />
      <div class="setup">
        <ProminentOptions game={game} onChoose={chooseOption} />
        {ROLES.map((role) => (
          <SideControl
            key={role}
            model={contest}
            side={role}
            heading={<SideButton model={contest} side={role} />}
          />
        ))}
        <OddsBar
          odds={contest.summary.value.odds}
          name={contest.setup.value.actor.name}
          stale={!contest.isCurrent.value}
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
      <RollBar roller={roller} model={contest} byHand={ROLES} roll={play.roll} throwsOn={play} />
      {challenging && <ChallengeSheet play={play} onClose={() => setChallenging(false)} />}
    </div>
  );
}
