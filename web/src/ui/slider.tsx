import { useRef } from "preact/hooks";
import "./slider.css";

type Props = {
  label: string;
  valueText: string;
  testId?: string;
  min: number;
  max: number;
  value: number;
  onChange(value: number): void;
};

type Touch = { x: number; y: number; is: "tap" | "drag" | "swipe" };

/** How far a finger moves before it shows which way it is going. */
const SLOP = 8;
/** The thumb's width, which slider.css sets. */
const THUMB = 30;

/** A native slider jumps to a finger as it lands. This waits to see that it is not scrolling. */
export function Slider({ label, valueText, testId, min, max, value, onChange }: Props) {
  const touch = useRef<Touch | undefined>(undefined);

  function moveTo({ currentTarget, clientX }: PointerEvent) {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const share = Math.min(Math.max((clientX - left - THUMB / 2) / (width - THUMB), 0), 1);
    const next = min + Math.round(share * (max - min));
    if (next !== value) onChange(next);
  }

  function follow(event: PointerEvent) {
    const now = touch.current;
    if (now?.is === "tap") {
      const [across, down] = [Math.abs(event.clientX - now.x), Math.abs(event.clientY - now.y)];
      if (Math.max(across, down) > SLOP) now.is = across > down ? "drag" : "swipe";
    }
    if (now?.is === "drag") moveTo(event);
  }

  const endTouch = () => {
    touch.current = undefined;
  };

  return (
    <input
      type="range"
      data-testid={testId}
      aria-label={label}
      aria-valuetext={valueText}
      min={min}
      max={max}
      value={value}
      style={{ "--filled": (Math.min(value, max) - min) / (max - min) }}
      onPointerDown={({ pointerType, clientX: x, clientY: y }) => {
        touch.current = pointerType === "touch" ? { x, y, is: "tap" } : undefined;
      }}
      onPointerMove={follow}
      onPointerUp={(event) => touch.current?.is === "tap" && moveTo(event)}
      // A pointercancel cannot end the touch: it comes as scrolling starts, with the finger down.
      onTouchEnd={endTouch}
      onTouchCancel={endTouch}
      onInput={({ currentTarget: slider }) => {
        if (touch.current) slider.valueAsNumber = value;
        else onChange(slider.valueAsNumber);
      }}
    />
  );
}
