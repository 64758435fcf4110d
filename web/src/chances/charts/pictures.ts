// Charts as pictures, each with its own title and rules, so that it can be passed on alone.

import {
  type BoxShape,
  box,
  display,
  linesOf,
  newPen,
  type Pen,
  pngOf,
  stroke,
  write,
} from "../../ui/canvas";
import type { Axis } from "./axis";

export type Heading = { name: string; title: string; notes: string[] };
type Plot = Heading & {
  kind: "bars" | "lines";
  axis: Axis;
  ticks: string[];
  across: string;
  /** Each has a share for each tick. */
  series: { name: string; shares: number[] }[];
};
type Grid = { columns: string[]; rows: { name: string; cells: GridCell[] }[] };
type GridCell = { text: string; lean: number };

const [WIDTH, MARGIN, GUTTER, PLOT] = [1200, 48, 80, 460];
const [PAPER, INK, SOFT, LINE] = ["#fffaf0", "#2b1d14", "#65513e", "#d9c7a5"];
const SERIES = ["#8f3d10", "#33559c"];
const small = (size = 24) => `${size}px system-ui, sans-serif`;

const inked = (font: string, textAlign?: CanvasTextAlign) => ({ font, fillStyle: INK, textAlign });

/** `draw` has the room between the title and the notes, with its top at 0. */
function framed({ name, title, notes }: Heading, height: number, draw: (pen: Pen) => void) {
  const pen = newPen();
  const lines = notes.flatMap((note) => linesOf(pen, note, WIDTH - 2 * MARGIN, small(22)));
  Object.assign(pen.canvas, { width: WIDTH, height: 150 + height + 30 * lines.length });
  box(pen, PAPER, 0, 0, WIDTH, pen.canvas.height, 0);
  write(pen, title, MARGIN, 68, { ...inked(display(38)), widest: WIDTH - 2 * MARGIN });
  for (const [at, line] of lines.entries())
    write(pen, line, MARGIN, 140 + height + 30 * at, inked(small(22)));
  pen.translate(0, 100);
  draw(pen);
  return pngOf(pen, name);
}

export function plotPicture(plot: Plot): Promise<File> {
  const { kind, axis, ticks, series } = plot;
  const [left, top] = [MARGIN + GUTTER, 50];
  const slot = (WIDTH - MARGIN - left) / ticks.length;
  const x = (at: number) => left + (at + 0.5) * slot;
  const y = (share: number) => top + PLOT * (1 - share / axis.top);
  return framed(plot, top + PLOT + 90, (pen) => {
    for (const { share, label } of axis.marks) {
      stroke(pen, `M${left} ${y(share)}H${WIDTH - MARGIN}`, share ? LINE : SOFT, 2);
      write(pen, label, left - 12, y(share) + 8, inked(small(), "right"));
    }
    const every = Math.ceil(44 / slot);
    for (const [at, tick] of ticks.entries())
      if (at % every === 0) write(pen, tick, x(at), y(0) + 34, inked(small(), "center"));
    write(pen, plot.across, (left + WIDTH - MARGIN) / 2, y(0) + 72, inked(small(), "center"));
    for (const [which, { name, shares }] of series.entries()) {
      const colour = SERIES[which] ?? INK;
      const keyAt = left + which * 520;
      // The second is hollow or dashed, so that colour never stands alone.
      const mark = (...shape: BoxShape) => {
        box(pen, colour, ...shape);
        const [from, down, width, height, radius] = shape;
        if (which && height > 8) box(pen, PAPER, from + 4, down + 4, width - 8, height - 8, radius);
      };
      const width = (0.8 * slot) / series.length;
      if (kind === "lines") {
        pen.setLineDash(which ? [12, 12] : []);
        stroke(pen, `M${shares.map((share, at) => `${x(at)} ${y(share)}`)}`, colour, 5);
      }
      for (const [at, share] of shares.entries()) {
        if (kind === "lines") mark(x(at) - 10, y(share) - 10, 20, 20, 10);
        else mark(x(at) - 0.4 * slot + which * width, y(share), width, y(0) - y(share), 2);
      }
      mark(keyAt, 0, 22, 22, 4);
      write(pen, name, keyAt + 32, 20, { ...inked(small()), widest: 470 });
    }
  });
}

export function gridPicture(heading: Heading, { columns, rows }: Grid): Promise<File> {
  const width = (WIDTH - 2 * MARGIN) / (columns.length + 1);
  const height = Math.min(0.75 * width, 48);
  const style = inked(small(Math.min(0.34 * width, 24)), "center");
  return framed(heading, height * (rows.length + 1) + 10, (pen) => {
    const put = (text: string, column: number, row: number) =>
      write(pen, text, MARGIN + (column + 0.5) * width, (row + 0.68) * height, style);
    for (const [at, name] of columns.entries()) put(name, at + 1, 0);
    for (const [row, { name, cells }] of rows.entries()) {
      put(name, 0, row + 1);
      for (const [at, { text, lean }] of cells.entries()) {
        const tint = `rgb(${lean < 0 ? "163 52 34" : "28 102 80"} / ${0.5 * Math.abs(lean)})`;
        box(pen, tint, MARGIN + (at + 1) * width, (row + 1) * height, width - 2, height - 2, 3);
        put(text, at + 1, row + 1);
      }
    }
  });
}
