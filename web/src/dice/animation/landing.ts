// Where dice come to rest, so that they can then slide into line without touching.
//
// Each die has a square of felt to itself. All the squares slide to their homes together, in
// straight lines. The dice begin at their homes, where no two can meet, and are scattered from there
// one random move at a time. A move is kept only if that die's way home is still clear.

/** A square, by its middle and its width. */
export type Square = { x: number; y: number; size: number };
export type Floor = { x: number; y: number; width: number; height: number };
export type Slide = { landing: Square; home: Square };

const MOVES_FOR_EACH_DIE = 40;
/** With more of the floor covered than this, the dice would have no room to scatter. */
const MOST_COVERED = 0.5;
/** Homes stand edge to edge, and a browser rounds their places. */
const ROUNDING = 0.1;

export const between = (low: number, high: number) => low + (high - low) * Math.random();

/** `widest` is the most felt that one die could want. */
export function scatter(homes: Square[], floor: Floor, widest: number): Slide[] {
  const share = Math.sqrt((MOST_COVERED * floor.width * floor.height) / homes.length);
  const size = Math.min(widest, share, 0.85 * floor.height);
  const slides = homes.map((home) => ({
    home,
    landing: { ...home, size: Math.min(home.size, size) },
  }));
  for (let move = 0; move < MOVES_FOR_EACH_DIE; move++)
    for (const slide of slides) {
      const moved = { home: slide.home, landing: nudged(slide.landing, size, floor) };
      if (slides.every((other) => other === slide || !collide(moved, other)))
        slide.landing = moved.landing;
    }
  return slides;
}

/** Merged sixes have small homes, so their squares also grow a little, towards `fullSize`. */
function nudged(square: Square, fullSize: number, floor: Floor): Square {
  const size = Math.min(1.1 * square.size, fullSize);
  // Short steps are the likeliest, since a crowded tray has room for no others.
  const reach = size * Math.random() ** 2;
  const step = (from: number, start: number, length: number) => {
    const to = from + between(-reach, reach);
    return Math.min(Math.max(to, start + size / 2), start + length - size / 2);
  };
  return {
    x: step(square.x, floor.x, floor.width),
    y: step(square.y, floor.y, floor.height),
    size,
  };
}

/**
 * Two squares overlap while none of the four gaps between their edges is open. Each gap changes
 * evenly along the way, so it is shut for one stretch, and they collide if the stretches all meet.
 */
function collide(one: Slide, other: Slide): boolean {
  let [from, until] = [0, 1];
  for (const axis of ["x", "y"] as const)
    for (const way of [1, -1]) {
      const gap = (a: Square, b: Square) =>
        way * (a[axis] - b[axis]) - (a.size + b.size) / 2 + ROUNDING;
      const [first, last] = [gap(one.landing, other.landing), gap(one.home, other.home)];
      if (first >= 0 && last >= 0) return false;
      if (first >= 0) from = Math.max(from, first / (first - last));
      if (last >= 0) until = Math.min(until, first / (first - last));
    }
  return from < until;
}
