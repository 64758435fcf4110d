// Draws the dice in flight on a canvas over the trays, whose own dice wait unseen in their places.

import type { Pen } from "../../ui/canvas";
import { paintMarks, paintShadow } from "../shapes/canvas-die";
import { SHADOW } from "../shapes/figure";
import { flightsTo, type Pose } from "./flight";
import type { Floor } from "./landing";
import { stillsOf } from "./stills";

/** How much larger a die looks for each width of its own that it rises. */
const NEARING = 0.3;

type Die = ReturnType<typeof diceOn>[number];

/** Each pixel costs a device that has no GPU, and the eye cannot follow many dice as closely. */
const pixelsToAPoint = (dice: number) => Math.min(devicePixelRatio, dice > 10 ? 1 : 1.5);

function diceOn(floor: Element, within: (element: Element) => Floor, from: 1 | -1, pixels: number) {
  const style = getComputedStyle(floor);
  const [body = "", marks = ""] = ["--die", "--pip"].map((name) =>
    style.getPropertyValue(name).trim(),
  );
  const dice = [...floor.querySelectorAll<HTMLElement>(".die")];
  const homes = dice.map((die) => {
    const { x, y, width } = within(die);
    const extra = Number(die.dataset.arrival ?? 0);
    return { x: x + width / 2, y: y + width / 2, size: width, extra };
  });
  const widest = pixels * Math.max(...homes.map(({ size }) => size));
  return flightsTo(homes, within(floor), from).map((flight, at) => {
    const paint = { sides: Number(dice[at]?.dataset.sides), body, marks };
    return { flight, paint, face: Number(dice[at]?.dataset.face), still: stillsOf(paint, widest) };
  });
}

/** Sizes the canvas to the trays as they lie now, and gives each die its flight. */
function fitted(canvas: HTMLCanvasElement, pixels: number): Die[] {
  const area = canvas.getBoundingClientRect();
  const within = (element: Element): Floor => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x - area.x, y: y - area.y, width, height };
  };
  const floors = [...(canvas.parentElement?.querySelectorAll(".tray-floor") ?? [])];
  const dice = floors.flatMap((floor, at) => diceOn(floor, within, at ? -1 : 1, pixels));
  Object.assign(canvas, { width: area.width * pixels, height: area.height * pixels });
  return dice;
}

function stamp(pen: Pen, die: Die, { x, y, size, height, roll, spin }: Pose, pixels: number): void {
  const { picture, box, outline, top } = die.still(roll);
  const scale = (pixels * size * (1 + NEARING * height)) / 100;
  const [cos, sin] = [scale * Math.cos(spin), scale * Math.sin(spin)];
  const [left, up] = [pixels * x, pixels * (y - 0.12 * size * height)];
  const moveTo = (right: number, down: number) =>
    pen.setTransform(cos, sin, -sin, cos, left + scale * right, up + scale * down);
  moveTo(SHADOW[0] + 16 * height, SHADOW[1] + 30 * height);
  paintShadow(pen, outline, height);
  moveTo(0, 0);
  pen.drawImage(picture, ...box);
  if (top) paintMarks(pen, die.paint, top, die.face);
}

/** Draws at every frame, until the function that it gives is called. */
export function tumble(canvas: HTMLCanvasElement): () => void {
  const start = performance.now();
  const pixels = pixelsToAPoint(canvas.parentElement?.querySelectorAll(".die").length ?? 0);
  let dice = fitted(canvas, pixels);
  // A phone that is turned, or a keyboard that closes, moves the places where the dice must land.
  const refit = () => (dice = fitted(canvas, pixels));
  addEventListener("resize", refit);
  const pen = canvas.getContext("2d") as Pen;

  function draw() {
    frame = requestAnimationFrame(draw);
    pen.resetTransform();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    const time = performance.now() - start;
    const thrown = dice.flatMap((die) => {
      const pose = die.flight(time);
      return pose ? { die, pose } : [];
    });
    thrown.sort((a, b) => a.pose.height - b.pose.height);
    for (const { die, pose } of thrown) stamp(pen, die, pose, pixels);
  }

  let frame = requestAnimationFrame(draw);
  return () => {
    cancelAnimationFrame(frame);
    removeEventListener("resize", refit);
  };
}
