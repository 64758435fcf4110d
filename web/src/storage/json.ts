// The JSON of all that is stored or exported. A build refuses a game with an option that it does
// not know, so a later option is written only when it changes how the game is played.

import { isGame, mechanicOf, withEveryOption } from "../python/catalog";

/** An option with no `tag` is always written, since older builds expect a scene to name it. */
function inOldestForm(_: string, value: unknown): unknown {
  if (!isGame(value)) return value;
  const options = { ...value.options };
  for (const { name, absent, tag } of mechanicOf(value.key).options)
    if (tag && options[name] === absent) delete options[name];
  return { ...value, options };
}

export function toJson(value: unknown, indent = 0): string {
  // Looking at each value is several times slower, and thousands of rolls hold no game at all.
  const plain = JSON.stringify(value, null, indent);
  return plain?.includes('"options"') ? JSON.stringify(value, inOldestForm, indent) : plain;
}

export const fromJson = (text: string): unknown =>
  JSON.parse(text, (_, value) => (isGame(value) ? withEveryOption(value) : value));
