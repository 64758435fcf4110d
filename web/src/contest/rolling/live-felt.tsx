// The felt of a contest in play: its latest roll, or the dice waiting for the next.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useThrow } from "../../dice/animation/use-throw";
import { FeltFrame } from "../../dice/felt";
import { RolledTrays } from "../../dice/rolled-trays";
import { Announcer, Verdict } from "../../dice/verdict";
import { mechanicOf } from "../../python/catalog";
import { startupText } from "../../python/engine";
import type { ShownRoll } from "../../python/rolls";
import { useServices } from "../../services/use-services";
import { once } from "../../ui/double-taps";
import type { ContestModel } from "../state/contest-model";
import { likenessOf } from "../state/setup";
import type { Roller } from "./roller";
import { WaitingTrays } from "./waiting-trays";

type Props = {
  model: ContestModel;
  roller: Roller;
  shown: ShownRoll | null;
  /** The note for the next roll. If it is not given at all, notes are left to the view. */
  note?: string;
  hideOpponent?: boolean;
  /** The actor throws alone, so no tray waits for the opponent. */
  isAlone?: boolean;
  /** Heads the plaque until there is a roll. */
  prompt?: string;
  onTap?(): void;
  onForces?(): void;
  /** Goes beside the verdict. */
  children?: ComponentChildren;
};

const YOU = "You, the actor";

export function LiveFelt(props: Props) {
  const { model, roller, shown, note, hideOpponent, isAlone, onTap, children } = props;
  // A note is for the next contest, so it puts the last one in the past. A plain throw is apart.
  const isPresent =
    shown?.madeWith === likenessOf(model.setup.value) && (!note || shown.roll.kind === "throw");
  const roll = isPresent ? shown.roll : undefined;
  const isWaiting = roller.isWaiting.value;
  const serial = useFresh(isPresent ? shown.serial : undefined);
  const throwing = useThrow(roll, serial, shown?.turnsOver);
  const { isRolling } = throwing;
  const landed = useRef(shown);
  if (!isRolling) landed.current = shown;
  const isVerdictShown = shown && !isWaiting && (!hideOpponent || shown.roll.kind === "throw");
  const isInHand = throwing.beat?.name === "turn";
  useLayoutEffect(() => {
    if (serial && !isInHand) roller.clatter();
  }, [serial, isInHand]);
  useLayoutEffect(() => {
    if (!serial || !roll) return;
    return isRolling ? roller.holdBack(roll) : roller.soundVerdict(roll);
  }, [serial, isRolling]);
  return (
    <div class="live-felt">
      <FeltFrame
        throwing={throwing}
        note={note === undefined ? "" : roll?.record.note || note}
        serial={serial}
        landed={landed.current?.roll}
        onTap={onTap && once(onTap)}
        onForces={props.onForces}
        trays={
          roll ? (
            <RolledTrays roll={roll} actorName={YOU} />
          ) : (
            <WaitingTrays
              model={model}
              actorName={YOU}
              hideOpponent={hideOpponent}
              isAlone={isAlone}
            />
          )
        }
      >
        {isVerdictShown ? (
          <>
            <Verdict
              roll={shown.roll}
              pastTitle={isPresent ? undefined : shown.roll.record.title}
              isMain={!isRolling}
            />
            {children}
            {roll && shown.isFirst && (
              <p class="tip">{mechanicOf(model.setup.value.game.key).reading}</p>
            )}
          </>
        ) : (
          <Invitation {...props} />
        )}
      </FeltFrame>
      <Announcer shown={landed.current ? [landed.current] : []} />
    </div>
  );
}

/** A roll tumbles once. When the player comes back to it, it must not look like a new one. */
function useFresh(serial: number | undefined): number | undefined {
  const seen = useRef({ upTo: serial ?? 0, last: serial }).current;
  if (serial !== seen.last) seen.upTo = Math.max(seen.upTo, seen.last ?? 0);
  seen.last = serial;
  return serial && serial > seen.upTo ? serial : undefined;
}

function Invitation({ model, roller, isAlone, prompt }: Props) {
  const isWaiting = roller.isWaiting.value;
  const isNewcomer = roller.gamesRolled.value.length === 0;
  const status = useServices().engine.status.value;
  const { summary } = mechanicOf(model.setup.value.game.key);
  let headline = prompt ?? (isNewcomer ? "High Roll & Tales" : "Who wins?");
  let line = `${summary} Tap the felt to roll.`;
  if (isAlone) {
    headline = "Just my dice";
    line = "Tap the felt to throw your side, and call it out.";
  }
  if (status.state === "failed") {
    headline = "Cannot roll yet";
    line = isWaiting ? "Tap Retry above, and your roll will follow." : "The dice have not started.";
  } else if (status.state === "loading" && isWaiting) {
    headline = "Your roll is coming";
    line = startupText(status);
  }
  return (
    <div class="verdict" data-testid="verdict">
      <p class="headline">{headline}</p>
      <p class="why">{line}</p>
    </div>
  );
}
