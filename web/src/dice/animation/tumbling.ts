// Draws the dice in flight on a canvas over the trays, whose own dice wait unseen in their places.

import type { Pen } from "../../ui/canvas";
import { paintDie } from "../shapes/canvas-die";
import { numbering } from "../shapes/solids";
import { type Floor, flightsTo } from "./flight";

/** Moving dice look no sharper past this, and each pixel costs a device that has no GPU. */
const MOST_PIXELS_TO_A_POINT = 1.5;
/** How much larger a die looks for each width of its own that it rises. */
const NEARING = 0.3;

function diceOn(floor: Element, within: (element: Element) => Floor, from: 1 | -1) {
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
  return flightsTo(homes, within(floor), from).map((flight, at) => {
    const [sides, face] = [Number(dice[at]?.dataset.sides), Number(dice[at]?.dataset.face)];
    return { flight, paint: { sides, numbers: numbering(sides, face), body, marks } };
  });
}

/** Sizes the canvas to the trays as they lie now, and gives each die its flight. */
function fitted(canvas: HTMLCanvasElement, pixels: number) {
  const area = canvas.getBoundingClientRect();
  const within = (element: Element): Floor => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x - area.x, y: y - area.y, width, height };
  };
  const floors = [...(canvas.parentElement?.querySelectorAll(".tray-floor") ?? [])];
  const dice = floors.flatMap((floor, at) => diceOn(floor, within, at ? -1 : 1));
  Object.assign(canvas, { width: area.width * pixels, height: area.height * pixels });
  return dice;
}

/** Draws at every frame, until the function that it gives is called. */
export function tumble(canvas: HTMLCanvasElement): () => void {
  const start = performance.now();
  const pixels = Math.min(devicePixelRatio, MOST_PIXELS_TO_A_POINT);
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
    const thrown = dice.flatMap(({ flight, paint }) => {
      const pose = flight(time);
      return pose ? { pose, paint } : [];
    });
    for (const { pose, paint } of thrown.sort((a, b) => a.pose.height - b.pose.height)) {
      const { x, y, size, height } = pose;
      const scale = (pixels * size * (1 + NEARING * height)) / 100;
      pen.setTransform(scale, 0, 0, scale, pixels * x, pixels * (y - 0.12 * size * height));
      paintDie(pen, paint, pose);
    }
  }

  let frame = requestAnimationFrame(draw);
  return () => {
    cancelAnimationFrame(frame);
    removeEventListener("resize", refit);
  };
}
