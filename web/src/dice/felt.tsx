// The felt: two trays, and a plaque for the verdict.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { linkTo, urlOf } from "../navigation/router";
import type { DrawableRoll } from "../python/rolls";
import { Button } from "../ui/controls";
import { type Throwing, useThrow } from "./animation/use-throw";
import { Counting, signedText } from "./force-tokens";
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
  /** Called in its place for a tap on a token, or on the offer to add one. */
  onForces?(): void;
  /** Goes on the plaque. */
  children: ComponentChildren;
};

/** A tap this soon after the dice stop was meant to skip, and must not throw the verdict away. */
const LATE_SKIP_MS = 400;

export function FeltFrame(props: FeltFrameProps) {
  const { throwing, note, serial, small, landed, trays, onTap, onForces, children } = props;
  const { beat, plan, isRolling } = throwing;
  const turned = beat?.turned;
  const { eachPair = 0, reading = 0 } = plan ?? {};
  const stoppedAt = useRef(-LATE_SKIP_MS);
  useLayoutEffect(() => {
    if (!isRolling) return;
    return () => {
      stoppedAt.current = performance.now();
    };
  }, [isRolling]);
  const isLateSkip = () => performance.now() - stoppedAt.current < LATE_SKIP_MS;
  function tap(event: MouseEvent) {
    if (isOnControl(event)) return;
    if (isRolling) return throwing.skip();
    if (isLateSkip()) return;
    if (onForces && (event.target as Element).closest(".forces, .add-force")) onForces();
    else onTap?.();
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/noStaticElementInteractions: the Roll button does the same, and a throw soon ends by itself
    <div
      class={`felt ${small ? "small" : ""} ${serial ? "fresh" : ""} ${isRolling || onTap ? "tappable" : ""}`}
      data-testid={small ? undefined : "felt"}
      data-state={isRolling ? "rolling" : "still"}
      data-beat={beat?.name}
      style={{ "--each-pair": `${eachPair}ms`, "--reading": `${reading}ms` }}
      onClick={tap}
    >
      {note && (
        <p class="note" dir="auto">
          <span>{note}</span>
        </p>
      )}
      <div
        class={`trays ${plan ? "" : "at-once"} ${plan?.tumbles ? "tumbled" : ""}`}
        key={serial}
        aria-hidden={isRolling || undefined}
      >
        <Counting.Provider value={throwing.counting}>{trays}</Counting.Provider>
        {/* Like a tap on the felt, it is a short cut. A keyboard finds it in each side's sheet. */}
        {onForces && (
          <span class="add-force" aria-hidden="true">
            + Force
          </span>
        )}
        {/* It stays to the end, since taking it away has every die laid out again. */}
        {isRolling && plan?.tumbles && <canvas ref={throwing.canvas} />}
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
            {turned ? (
              <span key={turned.name} class="called-force">
                <bdi class="clipped">{turned.name}</bdi> {signedText(turned)}
              </span>
            ) : (
              "Rolling…"
            )}{" "}
            <small>Tap to skip</small>
          </p>
        )}
      </div>
    </div>
  );
}

/**
 * The tap is judged by its path, since a sheet opened from the plaque may have closed on this very
 * tap. A sheet that holds the whole felt does not count.
 */
function isOnControl(event: MouseEvent): boolean {
  const path = event.composedPath();
  const within = path.slice(0, path.indexOf(event.currentTarget as EventTarget));
  return within.some((target) => target instanceof Element && target.matches("button, dialog"));
}

type Props = Pick<FeltFrameProps, "serial" | "small"> & {
  roll: DrawableRoll;
  /** The opponent was hidden, so a throw turns its forces over one by one. */
  turnsOver?: boolean;
  onStill?(): void;
};

/** A roll with its verdict. Unless it has just been made, it lies still and can be replayed. */
export const Felt = (props: Props) => <FeltOfOneRoll key={props.roll.record.link} {...props} />;

function FeltOfOneRoll({ roll, turnsOver, onStill, ...frame }: Props) {
  const { serial, small } = frame;
  const throwing = useThrow(roll, serial, turnsOver);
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
