// Takes a roll through the beats of its throw, and holds its verdict back until the last.

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { DrawableRoll } from "../../python/rolls";
import { useSettings } from "../../services/use-services";
import { planThrow } from "./beats";

let solids: typeof import("./tumbling") | undefined;

/** Loads the code that draws solids. Until it comes, dice are dealt out as a large pool's are. */
export function useSolids(): void {
  useEffect(() => void import("./tumbling").then((module) => (solids = module), console.warn), []);
}

export type Throwing = ReturnType<typeof useThrow>;

/**
 * Each new `serial` is thrown. A roll without one lies still, until it is replayed. With
 * `turnsOver`, the opponent's forces stay unseen until each is counted.
 */
export function useThrow(roll: DrawableRoll | undefined, serial?: number, turnsOver = false) {
  const { motion } = useSettings();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [replays, setReplays] = useState(0);
  useSolids();

  const plan = useMemo(() => {
    const isWanted = motion.peek() && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    return roll && (replays || (serial && isWanted))
      ? planThrow(roll, Boolean(solids), turnsOver)
      : undefined;
  }, [serial, replays]);

  // It names the throw that it is about, so a new one is under way from its very first render.
  const [reached, reach] = useState<{ plan?: object; at: number }>({ at: 0 });
  const beat = plan?.beats[reached.plan === plan ? reached.at : 0];
  const isRolling = Boolean(beat);

  useLayoutEffect(() => {
    if (!plan || !isRolling) return;
    let time = 0;
    const timers = plan.beats.map(({ length }, at) => {
      time += length;
      return setTimeout(() => reach({ plan, at: at + 1 }), time);
    });
    return () => timers.forEach(clearTimeout);
  }, [plan, isRolling]);
  useLayoutEffect(() => {
    if (beat?.name === "tumble" && canvas.current) return solids?.tumble(canvas.current);
  }, [beat]);

  // The trays are drawn again only when a force is counted, and not at every beat.
  const waiting = beat?.waiting ?? [];
  const isTurning = isRolling && plan?.turnsOver;
  const counting = useMemo(
    () => ({ waiting, turnsOver: isTurning }),
    [plan, waiting.length, isTurning],
  );

  return {
    plan,
    beat,
    counting,
    canvas,
    isRolling,
    skip: () => reach({ plan, at: plan?.beats.length ?? 0 }),
    replay: () => setReplays(replays + 1),
  };
}
