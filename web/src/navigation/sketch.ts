// Draws a link while Python is still starting. The link's fields give the words and the faces, and
// the hint that Python wrote beside it gives the outcome. docs/links.md gives the link's format, and
// pyrules/records/link_spelling/drawing_hint.py the hint's.
// A sketch is never trusted or stored, and Python's own reading replaces it.

import { type Group, type Labels, ROLE_NAMES, type Role, type Tray } from "../python/api";
import { catalog } from "../python/catalog";
import type { DrawableRoll } from "../python/rolls";

/** A roll's link gives a `roll`, and a challenge's gives the `task` that it sets. */
export type Sketch = { roll?: DrawableRoll; task?: Labels };

type Hint = { layout: string; winner?: Role; numbers: number[] };

const { labelTags, hintPrime, verdicts } = catalog.sketch;
const WINNERS: Record<string, Role> = { a: "actor", o: "opponent" };

/** Gives an empty sketch for a link that is damaged, or that has no hint to draw it from. */
export function sketchOf(fragment: string): Sketch {
  const [link = ""] = fragment.split(/[?&]/);
  const [header = "", ...fields] = link.split(".").slice(0, -1);
  try {
    if (/^c[12]$/.test(header)) return { task: labelsIn(fields.slice(3)) };
    if (header === "e1") return { task: labelsIn(fields.slice(4)) };
    const hint = hintIn(fragment, link);
    if (!hint) return {};
    if (/^p[123]$/.test(header)) return { roll: plainThrow(link, fields, hint) };
    // Later versions have named forces, whose tokens only Python can read.
    if (/^r[12]$/.test(header)) return { roll: contest(link, fields, hint) };
    if (header === "h1") return { roll: contest(link, fields.slice(4), hint) };
    return {};
  } catch {
    return {};
  }
}

const fromBase36 = (digits: string) => Number.parseInt(digits, 36);
const facesIn = (field = "") => [...field].map(fromBase36);
const poolIn = (field = "") => field.replace(/^\d+/, "$&d").replace("p", "+").replace("m", "-");

/** Gives the hint only if its check shows that it was written for this link. */
function hintIn(fragment: string, link: string): Hint | undefined {
  const [, hint, check] = /[?&]h=([a-z0-9.-]*)([a-z0-9]{3})/.exec(fragment) ?? [];
  if (!hint || !check) return undefined;
  let sum = 0;
  for (const character of link + hint) sum = (sum * 37 + character.charCodeAt(0)) % hintPrime;
  if (sum !== fromBase36(check)) return undefined;
  const numbers = hint.slice(2).split(".").map(fromBase36);
  return { layout: hint.charAt(0), winner: WINNERS[hint.charAt(1)], numbers };
}

function labelsIn(fields: string[]): Labels {
  const labels = Object.entries(labelTags).map(([tag, name]) => [name, labelIn(fields, tag)]);
  return Object.fromEntries(labels) as Labels;
}

/** Plain words follow a small tag, and packed text follows a capital one. */
function labelIn(fields: string[], tag: string): string {
  const field = fields.find((candidate) => candidate[0]?.toLowerCase() === tag);
  if (!field) return "";
  if (field[0] === tag) return field.slice(1).replaceAll("-", " ");
  const bytes = atob(field.slice(1).replaceAll("-", "+"));
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

function groupOf(faces: number[], value: number, fate: Group["fate"]): Group {
  const dice = faces.map((face) => ({ face, value: face, extra: false }));
  return { value, fate, added: null, dice };
}

function plainThrow(link: string, fields: string[], hint: Hint): DrawableRoll {
  const [dice = "", thrown = "", , ...labels] = fields;
  const [dieSides = 6, total = 0] = hint.numbers;
  const isMixed = !link.startsWith("p1");
  const side = isMixed ? dice.replaceAll("p", "+").replace("m", "-") : poolIn(dice);
  const faces = isMixed ? thrown.split("-").map(Number) : facesIn(thrown);
  const added = Number(/[+-]\d+$/.exec(side)) || null;
  const group = { ...groupOf(faces, total, "counted"), added };
  const sizes = [...side.matchAll(/(\d{1,3})d(\d+)/g)].flatMap(([, count, size]) =>
    Array(Number(count)).fill(Number(size)),
  );
  for (const [place, die] of group.dice.entries()) die.sides = sizes[place];
  return {
    kind: "throw",
    total,
    record: { link, verdict: `Total ${total}`, winner: null, note: labelsIn(labels).note },
    explanation: "",
    dieSides,
    tray: { side, faces, groups: [group] },
  };
}

function contest(link: string, fields: string[], hint: Hint): DrawableRoll {
  const { layout, winner } = hint;
  const [dieSides = 6, margin = 0] = hint.numbers;
  const labels = labelsIn(fields.slice(7));
  const name = winner ? labels[winner] || ROLE_NAMES[winner] : "";
  const win = margin ? verdicts.winByMargin.replace("{margin}", `${margin}`) : verdicts.win;
  const rest = winner ? win : verdicts.tie;
  return {
    kind: "roll",
    harm: null,
    record: { link, verdict: name + rest, winner: winner ?? "tie", note: labels.note },
    headline: { name, rest },
    explanation: "",
    story: "",
    lucky: null,
    rerolls: 0,
    pairsOff: layout !== "f",
    dieSides,
    labels,
    margin,
    actor: trayOf(0, fields, hint),
    opponent: trayOf(1, fields, hint),
  };
}

/** `seat` is 0 for the actor and 1 for the opponent, as links and hints order them. */
function trayOf(seat: number, fields: string[], hint: Hint): Tray {
  const side = fields[2 + seat] ?? "";
  const faces = facesIn(fields[4 + seat]);
  if (hint.layout === "p") return { side: poolIn(side), faces, groups: pairs(seat, faces, hint) };
  if (hint.layout === "f") {
    const total = hint.numbers[2 + seat] ?? 0;
    const group = { ...groupOf(faces, total, "counted"), added: Number(side) };
    return { side: `+${side}`, faces, groups: [group] };
  }
  return { side: "", faces, groups: faces.map((face) => groupOf([face], face, "counted")) };
}

/** Python chooses this layout only where its own groups run from the highest face to the lowest. */
function pairs(seat: number, faces: number[], { numbers }: Hint): Group[] {
  const [, margin, cancelled = 0] = numbers;
  const [diceOnTop = 1, topValue] = numbers.slice(3 + 2 * seat);
  const sorted = [...faces].sort((a, b) => b - a);
  function fateAt(place: number): Group["fate"] {
    if (place < cancelled) return "cancelled";
    return place === cancelled && margin ? "decided" : "unused";
  }
  return [
    groupOf(sorted.slice(0, diceOnTop), topValue ?? sorted[0] ?? 0, fateAt(0)),
    ...sorted.slice(diceOnTop).map((face, place) => groupOf([face], face, fateAt(place + 1))),
  ];
}
