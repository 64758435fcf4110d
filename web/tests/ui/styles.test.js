import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("the styles use neither zoom nor align-content on a block, which the oldest browsers lack", () => {
  const css = readdirSync("src", { recursive: true })
    .filter((name) => name.endsWith(".css"))
    .map((name) => readFileSync(`src/${name}`, "utf8"));
  const rules = [...css.join("").matchAll(/([^{}]+)\{([^{}]*)\}/g)];
  const subjectsWith = (pattern) =>
    rules.flatMap(([, selectors, body]) =>
      pattern.test(body) ? selectors.split(",").map((it) => it.trim().split(/\s/).at(-1)) : [],
    );
  expect(subjectsWith(/\szoom:/)).toEqual([]);
  const laidOut = subjectsWith(/display: (inline-)?(grid|flex)/);
  const aligned = subjectsWith(/(align|place)-content:/);
  expect(aligned.length).toBeGreaterThan(5);
  expect(aligned.filter((it) => !laidOut.includes(it))).toEqual([]);
});
