// The outline of an export file. docs/formats.md describes it.

import { isText, isTime } from "../records";

export const FORMAT = "highroll-tales";
export const NEWEST_VERSION = 3;

export const iso = (time: number) => new Date(time).toISOString();

const TIME =
  /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d)?)(?:[.,](\d+))? ?(?:Z|UTC|([+-]\d\d):?(\d\d)?)$/i;

/** Only the year first and with a zone, since any other date could mean several times. */
export function timeIn(text: unknown): number {
  const [, day, clock, fraction, hours = "+00", minutes = "00"] =
    (isText(text) && TIME.exec(text.trim())) || [];
  const time = Date.parse(`${day}T${clock}${fraction ? `.${fraction}` : ""}${hours}:${minutes}`);
  // Some browsers would take 30 February for a day in March.
  if (!day || !isTime(time) || !iso(Date.parse(day)).startsWith(day))
    throw new Error("It lacks a time like 2026-01-31T20:00:00Z.");
  return time;
}
