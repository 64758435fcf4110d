// A roll's trays as a picture, for chats that show one. It is the felt again, on a canvas.

import { type Group, ROLE_NAMES, ROLES, type Role, type Roll, type Tray } from "../python/api";
import { BODY, box, display, linesOf, newPen, type Pen, pngOf, stroke, write } from "../ui/canvas";
import { withSign } from "../ui/words";
import { traysOf } from "./animation/beats";
import { differencesOf, forcesOf, levelText, signedText } from "./force-tokens";
import { layoutOf } from "./rolled-trays";
import { paintBody, paintMarks, paintShadow } from "./shapes/canvas-die";
import { figureOf, SHADOW } from "./shapes/figure";
import { pileOf } from "./tray";

const [WIDTH, MARGIN, TRAY, LABEL, LARGEST_DIE] = [900, 44, 230, 52, 160];
const [TOKEN_ROW, TOKENS_ACROSS] = [50, 3];
const INNER = WIDTH - 2 * MARGIN;
const [WOOD, BAIZE, IVORY, GOLD, INK] = ["#6e4426", "#215240", "#fff6e4", "#f7c95f", "#2b1d14"];
const DICE = { actor: [IVORY, INK], opponent: ["#b23f2c", IVORY] } as const;
const OPACITY = { cancelled: 0.38, unused: 0.62, decided: 1, counted: 1 };

export async function pictureOf(roll: Roll): Promise<File> {
  const pen = newPen();
  const { canvas } = pen;
  const writeLine = (text: string, font: string, fillStyle: string, y: number) =>
    write(pen, text, MARGIN, y, { font, fillStyle, widest: INNER });
  const note = linesOf(pen, roll.record.note, INNER);
  const why = linesOf(pen, roll.explanation, INNER);
  const trays = traysOf(roll);
  const top = 16 + (note.length ? 14 + 36 * note.length : 0);
  const roomFor = (role: Role) =>
    TOKEN_ROW * Math.ceil(forcesOf(roll, role).length / TOKENS_ACROSS);
  const plaque = top + trays.length * TRAY + roomFor("actor") + roomFor("opponent");
  Object.assign(canvas, { width: WIDTH, height: plaque + 136 + 36 * why.length });

  box(pen, WOOD, 0, 0, WIDTH, canvas.height, 0);
  for (const [at, line] of note.entries()) writeLine(line, `italic ${BODY}`, IVORY, 48 + 36 * at);
  for (const [at, tray] of trays.entries()) {
    const [role, y] = [ROLES[at] ?? "actor", top + at * (TRAY + roomFor("actor"))];
    const tokens = roomFor(role);
    box(pen, BAIZE, 16, y, WIDTH - 32, TRAY + tokens - 6, 22);
    const who =
      roll.kind !== "throw"
        ? `${roll.labels[role] || ROLE_NAMES[role]} · ${roll.labels[`${role}_skill`]}`
        : "Plain throw ·";
    const star = roll.record.winner === role ? "★ " : "";
    const level = levelText(tray.side, forcesOf(roll, role));
    writeLine(`${star}${who.trim()} ${level}`, `700 ${BODY}`, IVORY, y + 40);
    drawTokens(pen, roll, role, y + LABEL + 4);
    drawTray(pen, roll, tray, role, y + LABEL + tokens);
  }
  writeLine(roll.record.verdict, display(56), GOLD, plaque + 62);
  for (const [at, line] of why.entries()) writeLine(line, BODY, IVORY, plaque + 106 + 36 * at);
  writeLine("High Roll & Tales", display(20), "#e6d5bd", canvas.height - 22);
  return pngOf(pen, "roll");
}

function drawTokens(pen: Pen, roll: Roll, role: Role, top: number) {
  const step = INNER / TOKENS_ACROSS;
  const font = "600 22px system-ui, sans-serif";
  for (const [at, force] of forcesOf(roll, role).entries()) {
    const isMarked = differencesOf(roll, role).includes(force);
    const [body, fillStyle] = isMarked ? [GOLD, INK] : DICE[role];
    const x = MARGIN + step * (at % TOKENS_ACROSS);
    const y = top + TOKEN_ROW * Math.floor(at / TOKENS_ACROSS);
    const [start = "", more] = linesOf(pen, `${isMarked ? "★ " : ""}${force.name}`, step, font);
    const name = more ? `${start.trim()}…` : start;
    box(pen, body, x, y, step - 10, TOKEN_ROW - 10, 20);
    write(pen, name, x + 14, y + 28, { font, fillStyle, widest: step - 90 });
    const style = { font: display(24), fillStyle, textAlign: "right", widest: 50 } as const;
    write(pen, signedText(force), x + step - 22, y + 29, style);
  }
}

function drawTray(pen: Pen, roll: Roll, tray: Tray, role: Role, top: number) {
  const { columns, slots } = layoutOf(roll);
  const sides = roll.dieSides;
  const height = TRAY - LABEL - 18;
  const sizes = [1, 2, 3, 4, 5].map((rows) =>
    Math.min(INNER / (rows > 1 ? slots / rows + 3 : slots), height / rows),
  );
  const slot = Math.min(Math.max(...sizes), LARGEST_DIE);
  let [x, y] = [0, 0];
  /** Moves on by so many slots, and draws there as if a slot were 100 wide. */
  function next(width: number, draw: () => void) {
    if ((x + width) * slot > INNER + 1) [x, y] = [0, y + 1];
    pen.setTransform(slot / 100, 0, 0, slot / 100, MARGIN + x * slot, top + y * slot);
    draw();
    pen.resetTransform();
    x += width;
  }
  for (const [at, group] of tray.groups.entries()) {
    if (columns) next(columns[at] ?? 1, () => drawPile(pen, group, role, sides));
    else {
      for (const die of group.dice) next(1, () => drawDie(pen, die.face, role, die.sides ?? sides));
      const sum = `${group.added === null ? "" : withSign(group.added)} = ${group.value}`;
      const style = { font: display(52), fillStyle: GOLD, widest: 250 };
      if (group.fate !== "unused") next(2.6, () => write(pen, sum, 8, 68, style));
    }
  }
}

function drawPile(pen: Pen, group: Group, role: Role, sides: number) {
  const { across, size, width: slots } = pileOf(group);
  const [width, rows] = [100 * slots, Math.ceil(group.dice.length / across)];
  if (group.fate === "decided") box(pen, "#f7c95f90", -1, -1, width + 2, 102, 24);
  for (const [at, { face }] of group.dice.entries()) {
    pen.save();
    pen.globalAlpha = OPACITY[group.fate];
    pen.translate(width / 2, 50);
    pen.scale(size, size);
    pen.translate(100 * ((at % across) - across / 2), 100 * (Math.floor(at / across) - rows / 2));
    drawDie(pen, face, role, sides);
    pen.restore();
  }
  if (group.fate === "cancelled") stroke(pen, `M8 92L${width - 8} 8`, IVORY, 3);
  if (group.dice.length === 1 && group.dice[0]?.face === group.value) return;
  box(pen, GOLD, width - 38, 64, 38, 36, 18);
  const style = { font: display(26), fillStyle: INK, textAlign: "center" } as const;
  write(pen, `${group.value}`, width - 19, 91, style);
}

function drawDie(pen: Pen, face: number, role: Role, sides: number) {
  const [body, marks] = DICE[role];
  const [paint, figure] = [{ sides, body, marks }, figureOf(sides)];
  pen.translate(50 + SHADOW[0], 50 + SHADOW[1]);
  paintShadow(pen, new Path2D(figure.outline));
  pen.translate(-SHADOW[0], -SHADOW[1]);
  paintBody(pen, paint, figure);
  if (figure.facets[0]) paintMarks(pen, paint, figure.facets[0], face);
}
