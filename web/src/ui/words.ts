export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const withSign = (number: number) => (number < 0 ? `−${-number}` : `+${number}`);

/** Python writes dice as they are typed, such as 3d-2. The page shows a true minus. */
export const withMinus = (text: string) => text.replace(/(?<dice>\dd\d*)-(?=\d)/g, "$<dice>−");

/**
 * Keeps an English sentence with names in it in order. After a right-to-left name, the figures and
 * names that follow would be drawn as part of it, backwards. An unseen mark ends the name.
 */
export const inReadingOrder = (text: string) =>
  /[\u0590-\u08ff]/.test(text) ? text.replace(/(?=[,:] | [+×]\d| \d+d)/g, "\u200e") : text;

/** It counts characters as Python does, so an emoji is one. */
export const isTooLong = (text: string, longest: number) => [...text].length > longest;

/** Gives a list such as "5, 4 and 2". */
export const listed = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

let moments: Intl.DateTimeFormat | undefined;

export function when(time: number): string {
  moments ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return moments.format(time);
}
