// Drawing on a canvas, for pictures to send or save.

export type Pen = CanvasRenderingContext2D;

export const BODY = "28px system-ui, sans-serif";
export const display = (size: number) => `700 ${size}px Bitter, Georgia, serif`;

export const newPen = () => document.createElement("canvas").getContext("2d") as Pen;

export async function pngOf({ canvas }: Pen, name: string): Promise<File> {
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return new File([png ?? ""], `${name}.png`, { type: "image/png" });
}

export type BoxShape = [x: number, y: number, width: number, height: number, radius: number];

export function box(pen: Pen, colour: string, ...shape: BoxShape) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(...shape);
  pen.fill();
}

export function stroke(pen: Pen, path: string, strokeStyle: string, lineWidth: number) {
  Object.assign(pen, { strokeStyle, lineWidth, lineCap: "round" }).stroke(new Path2D(path));
}

/** Text that is wider than `widest` is squeezed to fit. */
export type TextStyle = {
  font: string;
  fillStyle: string;
  textAlign?: CanvasTextAlign;
  widest?: number;
};

export function write(pen: Pen, text: string, x: number, y: number, style: TextStyle) {
  const { font, fillStyle, textAlign = "left", widest } = style;
  Object.assign(pen, { font, fillStyle, textAlign }).fillText(text, x, y, widest);
}

/** Breaks text into lines at spaces, or anywhere in a script that has none. */
export function linesOf(pen: Pen, text: string, width: number, font = BODY): string[] {
  pen.font = font;
  const lines: string[] = [];
  for (const word of text.match(/\S{1,20}\s*/gu) ?? []) {
    const longer = (lines.at(-1) ?? "") + word;
    if (lines.length && pen.measureText(longer).width < width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
