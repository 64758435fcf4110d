// One die at rest.

import { EDGE_SHADE, type Figure, figureOf, numeralSize, PIPS, SHADOW } from "./figure";

// The question mark is a path, since text is slow to lay out at each new size that a slider gives the dice.
const QUERY = "M-9-9a9 9 0 1 1 13 8q-4 2-4 6M0 15h0";

const shaded = (shade: number) =>
  `color-mix(in srgb, var(--die), ${shade > 0 ? "#000" : "#fff"} ${Math.round(100 * Math.abs(shade))}%)`;

const figures = new Map<number, Figure>();

type Props = {
  sides: number;
  /** With none, it is a die not yet thrown. */
  face?: number;
  /** Leaves out light and shadow, which would be too small to see in a large pool. */
  isFlat?: boolean;
};

export function DieShape({ sides, face, isFlat }: Props) {
  const figure = figures.get(sides) ?? figureOf(sides);
  figures.set(sides, figure);
  const transforms = figure.facets.map(
    ({ matrix }) => `matrix(${matrix.map((entry) => entry.toFixed(3))})`,
  );
  const onTop = transforms[0];
  return (
    <svg class="die-shape" viewBox="-50 -50 100 100" aria-hidden="true">
      {!isFlat && <path class="shadow" d={figure.outline} transform={`translate(${SHADOW})`} />}
      <path class="body" d={figure.outline} style={{ fill: shaded(isFlat ? 0 : EDGE_SHADE) }} />
      {!isFlat &&
        figure.facets.map(({ place, path, shade }, at) => (
          <path key={place} d={path} transform={transforms[at]} style={{ fill: shaded(shade) }} />
        ))}
      {!face && <path class="query" d={QUERY} transform={onTop} />}
      {face && sides === 6 && <path class="pips" d={PIPS[face]} transform={onTop} />}
      {face && sides !== 6 && (
        <text class="notranslate" dy="0.35em" font-size={numeralSize(sides)} transform={onTop}>
          {face}
        </text>
      )}
    </svg>
  );
}
