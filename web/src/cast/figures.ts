// Reading a health or an armour as it is typed.

import { DETAIL_RULES } from "../storage/stores/character";

/** Gives the number that was typed, 0 for an empty field, or nothing if it does not fit. */
export function figureIn(text: string, detail: "health" | "armour"): number | undefined {
  const digits = text.normalize("NFKC").trim();
  if (!digits) return 0;
  const isFit = /^\d+$/.test(digits) && DETAIL_RULES[detail].isFit(Number(digits));
  return isFit ? Number(digits) : undefined;
}
