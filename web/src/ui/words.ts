export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const withSign = (number: number) => (number < 0 ? `−${-number}` : `+${number}`);

/** In characters as Python counts them, so an emoji is one. */
export const isTooLong = (text: string, longest: number) => [...text].length > longest;
