// The felt: two trays, and a plaque for the verdict.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { linkTo, urlOf } from "../navigation/router";
import type { DrawableRoll } from "../python/rolls";
import { Button } from "../ui/controls";
import { type Throwing, useThrow } from "./animation/use-throw";
import { RolledTrays } from "./rolled-trays";
import { Verdict } from "./verdict";
import "./animation/throw.css";
import "./felt.css";

type FeltFrameProps = {
  throwing: Throwing;
  note?: string;
  /** Given for a roll that has just been made. */
  serial?: number;
  /** One among several on the page. */
  small?: boolean;
  /** The last roll to have landed, whose link stays on the plaque for programs that await a new one. */
  landed?: DrawableRoll;
  trays: ComponentChildren;
  /** Called for a tap while the dice are still. A tap while they move skips to the end. */
  onTap?(): void;
  /** Goes on the plaque. */
  children: ComponentChildren;
};

/** A tap this soon after the dice stop was meant to skip, and must not throw the verdict away. */
const LATE_SKIP_MS = 400;

export function FeltFrame(props: FeltFrameProps) {
  const { throwing, note, serial, small, landed, trays, onTap, children } = props;
  const { beat, beats, isRolling } = throwing;
  const { eachPair = 0, reading = 0 } = beats ?? {};
  const stoppedAt = useRef(-LATE_SKIP_MS);
  useLayoutEffect(() => {
    if (!isRolling) return;
    return () => {
      stoppedAt.current = performance.now();
    };
  }, [isRolling]);
  const isLateSkip = () => performance.now() - stoppedAt.current < LATE_SKIP_MS;
  const tap = isRolling ? throwing.skip : onTap && (() => isLateSkip() || onTap());
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/noStaticElementInteractions: the Roll button does the same, and a throw soon ends by itself
    <div
      class={`felt ${small ? "small" : ""} ${serial ? "fresh" : ""} ${tap ? "tappable" : ""}`}
      data-testid={small ? undefined : "felt"}
      data-state={isRolling ? "rolling" : "still"}
      data-beat={beat}
      style={{ "--each-pair": `${eachPair}ms`, "--reading": `${reading}ms` }}
      // The tap is judged by its path, since a sheet opened from the plaque may have closed on this very tap.
      onClick={(event) => isOnControl(event) || tap?.()}
    >
      {note && (
        <p class="note" dir="auto">
          <span>{note}</span>
        </p>
      )}
      <div class={`trays ${arrivalOf(beats)}`} key={serial} aria-hidden={isRolling || undefined}>
        {trays}
        {/* It stays to the end, since taking it away has every die laid out again. */}
        {isRolling && beats?.tumbles && <canvas ref={throwing.canvas} />}
      </div>
      <div class="plaque">
        {children}
        {isRolling && (
          <p
            class="suspense"
            data-testid={small ? undefined : "verdict"}
            data-link={landed && urlOf(linkTo(landed))}
            aria-hidden="true"
          >
            Rolling… <small>Tap to skip</small>
          </p>
        )}
      </div>
    </div>
  );
}

function arrivalOf(beats: Throwing["beats"]): string {
  if (!beats) return "at-once";
  return beats.tumbles ? "tumbled" : "dealt";
}

/** A sheet that holds the whole felt does not count. */
function isOnControl(event: MouseEvent): boolean {
  const path = event.composedPath();
  const within = path.slice(0, path.indexOf(event.currentTarget as EventTarget));
  return within.some((target) => target instanceof Element && target.matches("button, dialog"));
}

type Props = Pick<FeltFrameProps, "serial" | "small"> & { roll: DrawableRoll; onStill?(): void };

/** A roll with its verdict. Unless it has just been made, it lies still and can be replayed. */
export const Felt = (props: Props) => <FeltOfOneRoll key={props.roll.record.link} {...props} />;

function FeltOfOneRoll({ roll, onStill, ...frame }: Props) {
  const { serial, small } = frame;
  const throwing = useThrow(roll, serial);
  const { isRolling } = throwing;
  const trays = <RolledTrays roll={roll} />;
  useEffect(() => {
    if (!isRolling) onStill?.();
  }, [isRolling, serial]);
  return (
    <FeltFrame {...frame} throwing={throwing} note={roll.record.note} landed={roll} trays={trays}>
      <Verdict roll={roll} isMain={!small && !isRolling} />
      <Button kind="tool" icon="replay" onClick={throwing.replay}>
        Replay
      </Button>
    </FeltFrame>
  );
}
