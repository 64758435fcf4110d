import { useRef } from "preact/hooks";

const DOUBLE_TAP_MS = 500;

/** Wraps actions whose button stays put, so that a double tap does one of them once. */
export function useSingleTap() {
  const tappedAt = useRef(-DOUBLE_TAP_MS);
  return (act: () => unknown) => () => {
    if (performance.now() - tappedAt.current > DOUBLE_TAP_MS) act();
    tappedAt.current = performance.now();
  };
}
