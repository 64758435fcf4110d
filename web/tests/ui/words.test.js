import { expect, test } from "vitest";
import { inReadingOrder } from "../../src/ui/words";

test.each([
  ["Bo hits Rat 1 by 2: 4 damage, 2 left", "Bo hits Rat 1 by 2: 4 damage, 2 left"],
  ["Bo heals שומר 1: 4 health, now 9", "Bo heals שומר 1|: 4 health|, now 9"],
  ["مريم attacks Rat 2 with سيف 4d", "مريم attacks Rat 2 with سيف| 4d"],
  ["Add שומר ×2", "Add שומר| ×2"],
  ["سيف +6", "سيف| +6"],
])("a right-to-left name ends before the figures that follow it: %s", (text, marked) => {
  expect(inReadingOrder(text).replaceAll("\u200e", "|")).toBe(marked);
});
