// What can be drawn of a link before Python has read it: its words and faces, and for a roll, what
// Python's hint says of them. Nothing here is trusted or kept. docs/links.md gives both formats.

import { type Group, type Labels, ROLE_NAMES, type Role, type Tray } from "../python/api";
import type { Drawn } from "../python/rolls";

export type Sketch = { roll?: Drawn; task?: Labels };

const TAGS = { actor: "a", opponent: "o", actor_skill: "s", opponent_skill: "t", note: "n" };
const WINNERS: Record<string, Role> = { a: "actor", o: "opponent" };
const PRIME = 46_649;

export function sketchOf(fragment: string): Sketch {
  const [link = ""] = fragment.split(/[?&]/);
  const [header = "", ...fields] = link.split(".").slice(0, -1);
  const [, hint, check] = /[?&]h=([a-z0-9.-]*)([a-z0-9]{3})/.exec(fragment) ?? [];
  try {
    if (/^c[12]$/.test(header)) return { task: labelsIn(fields.slice(3)) };
    if (header === "e1") return { task: labelsIn(fields.slice(4)) };
    if (!hint || !check || checkOf(link + hint) !== Number.parseInt(check, 36)) return {};
    const numbers = hint
      .slice(2)
      .split(".")
      .map((digits) => Number.parseInt(digits, 36));
    if (/^p[12]$/.test(header)) return { roll: plainThrow(link, fields, numbers) };
    if (header === "h1") return { roll: contest(link, fields.slice(4), hint, numbers) };
    return /^r[12]$/.test(header) ? { roll: contest(link, fields, hint, numbers) } : {};
  } catch {
    return {};
  }
}

const checkOf = (text: string) =>
  [...text].reduce((sum, each) => (sum * 37 + each.charCodeAt(0)) % PRIME, 0);
const facesIn = (field = "") => [...field].map((digit) => Number.parseInt(digit, 36));
const poolIn = (field = "") => field.replace(/^\d+/, "$&d").replace("p", "+").replace("m", "-");

function labelsIn(fields: string[]): Labels {
  const text = (tag: string) => {
    const field = fields.find((each) => each[0]?.toLowerCase() === tag) ?? tag;
    if (field[0] === tag) return field.slice(1).replaceAll("-", " ");
    const bytes = Uint8Array.from(atob(field.slice(1).replaceAll("-", "+")), (it) =>
      it.charCodeAt(0),
    );
    return new TextDecoder().decode(bytes);
  };
  return Object.fromEntries(Object.entries(TAGS).map(([name, tag]) => [name, text(tag)])) as Labels;
}

function groupOf(
  faces: number[],
  value: number,
  fate: Group["fate"],
  added: number | null = null,
): Group {
  return { value, fate, added, dice: faces.map((face) => ({ face, value: face, extra: false })) };
}

function plainThrow(
  link: string,
  [dice = "", thrown = "", , ...labels]: string[],
  [dieSides = 6, total = 0]: number[],
): Drawn {
  const isMixed = link.startsWith("p2");
  const side = isMixed ? dice.replaceAll("p", "+").replace("m", "-") : poolIn(dice);
  const faces = isMixed ? thrown.split("-").map(Number) : facesIn(thrown);
  const group = groupOf(faces, total, "counted", Number(/[+-]\d+$/.exec(side)) || null);
  const sizes = [...side.matchAll(/(\d{1,3})d(\d+)/g)].flatMap(([, count, size]) =>
    Array(Number(count)).fill(Number(size)),
  );
  for (const [at, die] of group.dice.entries()) die.sides = sizes[at];
  return {
    kind: "throw",
    total,
    record: { link, verdict: `Total ${total}`, winner: null, note: labelsIn(labels).note },
    explanation: "",
    dieSides,
    tray: { side, faces, groups: [group] },
  };
}

function contest(link: string, fields: string[], hint: string, numbers: number[]): Drawn {
  const [layout, winner] = [hint[0], WINNERS[hint[1] ?? ""]];
  const [dieSides = 6, margin = 0, ...marks] = numbers;
  const labels = labelsIn(fields.slice(7));

  function tray(at: number): Tray {
    const [side = "", faces] = [fields[2 + at], facesIn(fields[4 + at])];
    if (layout === "f") {
      return {
        side: `+${side}`,
        faces,
        groups: [groupOf(faces, marks[at] ?? 0, "counted", Number(side))],
      };
    }
    if (layout !== "p")
      return { side: "", faces, groups: faces.map((face) => groupOf([face], face, "counted")) };
    const [cancelled = 0, heaped = 1, top] = [marks[0], marks[1 + 2 * at], marks[2 + 2 * at]];
    const sorted = [...faces].sort((a, b) => b - a);
    const heaps = [sorted.slice(0, heaped), ...sorted.slice(heaped).map((face) => [face])];
    const groups = heaps.map((heap, place) => {
      const fate =
        place < cancelled ? "cancelled" : place === cancelled && margin ? "decided" : "unused";
      return groupOf(heap, (place === 0 ? top : undefined) ?? heap[0] ?? 0, fate);
    });
    return { side: poolIn(side), faces, groups };
  }

  const name = winner ? labels[winner] || ROLE_NAMES[winner] : "";
  const rest = winner ? ` wins${margin ? ` by ${margin}` : ""}` : "Tie";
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
    actor: tray(0),
    opponent: tray(1),
  };
}
