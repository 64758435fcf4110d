// The fields that records share in an export file. docs/formats.md describes it.

import { hasChanges, type Mergeable } from "../merge";
import { campaignOf, type Fields, inCampaign, isText } from "../records";

export const FORMAT = "highroll-tales";

export const iso = (time: number) => new Date(time).toISOString();

const TIME =
  /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d)?)(?:[.,](\d+))? ?(?:Z|UTC|([+-]\d\d):?(\d\d)?)$/i;

/** Takes only a date with its year first and a zone, since any other date could mean several times. */
export function timeIn(text: unknown): number {
  const [, day, clock, fraction, hours = "+00", minutes = "00"] =
    (isText(text) && TIME.exec(text.trim())) || [];
  const time = Date.parse(`${day}T${clock}${fraction ? `.${fraction}` : ""}${hours}:${minutes}`);
  // Some browsers would take 30 February for a day in March.
  const isRealDay = day && (day.slice(-2) < "29" || new Date(day).toJSON()?.startsWith(day));
  if (!isRealDay || Number.isNaN(time))
    throw new Error("It lacks a time like 2026-01-31T20:00:00Z.");
  return time;
}

export function idIn({ id }: Fields): string {
  if (!isText(id) && !Number.isInteger(id)) throw new Error("It has no id that can be read.");
  return String(id);
}

export function mergeableIn(fields: Fields): Mergeable {
  const [id, updated] = [idIn(fields), timeIn(fields.updated)];
  if (!fields.changes) return inCampaign(campaignOf(fields), { id, v: 1, updated });
  const changes = Object.entries(fields.changes).map(([name, change]) => {
    return [name, { at: timeIn(change?.at), was: change?.was }];
  });
  const dated = { id, v: 2 as const, updated, changes: Object.fromEntries(changes) };
  if (!hasChanges(dated)) throw new Error("Its list of changes cannot be read.");
  return inCampaign(campaignOf(fields), dated);
}

export function datesOf({ updated, changes }: Omit<Mergeable, "id">) {
  const all = Object.entries(changes ?? {}).map(([key, change]) => [
    key,
    { ...change, at: iso(change.at) },
  ]);
  return { updated: iso(updated), changes: changes && Object.fromEntries(all) };
}
