// What every stored record has in common.

/** `v` is the record's format version: the oldest that can hold it. */
export type Stored = { id: string; v: (typeof VERSIONS)[number]; campaign?: string };

const VERSIONS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export const NEWEST_VERSION = Math.max(...VERSIONS);
export const isVersion = (value: unknown) => VERSIONS.some((known) => known === value);

/** A record that names no campaign is this one's, as is all that was stored before version 7. */
export const FIRST_CAMPAIGN = "first";

export const campaignOf = (record: { campaign?: unknown }) =>
  isText(record.campaign) ? record.campaign : FIRST_CAMPAIGN;

export const inCampaign = <Item extends Stored>(campaign: string, item: Item): Item =>
  campaign === FIRST_CAMPAIGN ? item : { ...item, campaign, v: Math.max(item.v, 7) };

/** Gives a campaign its own id for something that others may hold too, such as a shared roll. */
export const idWithin = (campaign: string, id: string) =>
  campaign === FIRST_CAMPAIGN ? id : `${campaign}/${id}`;

/** A record's id, less what sets it apart from the same record in another campaign. */
export const sharedId = (record: Stored) => record.id.replace(`${campaignOf(record)}/`, "");

/** Stands in a deleted record's place. It holds the `item` for as long as that can be restored. */
export type Deleted<Item> = Stored & {
  deleted: number;
  item?: Item;
  /** The id of the record that it was merged into, if that is why it went. */
  into?: string;
};
export type StoreEntry<Item> = Item | Deleted<Item>;

/** Gives what to store in place of what is there. It may be run more than once. */
export type Edit<Item> = (now?: StoreEntry<Item>) => StoreEntry<Item> | undefined;

export type Fields = Record<string, unknown>;
/** Whether a record has all the fields of an item. */
export type HasFields = (record: Fields) => boolean;

/** A record that this build cannot read, kept whole for one that can. */
export type UnreadableRecord = { store: string; record: unknown };

export const isText = (value: unknown): value is string => typeof value === "string";
export const isTime = (value: unknown): value is number =>
  typeof value === "number" && !Number.isNaN(new Date(value).getTime());

export const isDeleted = <Item extends Stored>(entry?: StoreEntry<Item>): entry is Deleted<Item> =>
  entry !== undefined && "deleted" in entry;

export const liveItem = <Item extends Stored>(entry?: StoreEntry<Item>) =>
  isDeleted(entry) ? undefined : entry;

/** The item, even if it is deleted, for as long as it can be restored. */
export const anyItem = <Item extends Stored>(entry?: StoreEntry<Item>) =>
  isDeleted(entry) ? entry.item : entry;

/** An edit that leaves alone a record which is deleted, or is not there. */
export const ifLive =
  <Item extends Stored>(change: (item: Item) => StoreEntry<Item>): Edit<Item> =>
  (entry) =>
    entry && !isDeleted(entry) ? change(entry) : entry;

/** An edit that also reaches a deleted record, which stays deleted. */
export const evenIfDeleted =
  <Item extends Stored>(change: (item: Item) => Item): Edit<Item> =>
  (entry) => {
    if (!isDeleted(entry)) return entry && change(entry);
    const item = entry.item && change(entry.item);
    return item === entry.item ? entry : { ...entry, item };
  };

/** With `into`, it is deleted in favour of that record, which others then follow instead. */
export const deleting = <Item extends Stored & { updated?: number }>(now: number, into?: string) =>
  ifLive<Item>((item) => {
    const deleted = after(item.updated ?? 0, now);
    return inCampaign(campaignOf(item), { id: item.id, v: 2, deleted, item, into });
  });

export const idsOf = (records: { id: string }[]) => records.map(({ id }) => id);

export function isEntry(value: unknown, hasFields: HasFields): boolean {
  const record = Object(value);
  if (!isVersion(record.v) || !isText(record.id)) return false;
  if (!("deleted" in record)) return hasFields(record);
  return isTime(record.deleted) && (!record.item || isEntry(record.item, hasFields));
}

/** Its id is its content, so that keeping it twice keeps it once. */
export const keptAside = ({ store, record }: UnreadableRecord): Stored & UnreadableRecord => ({
  id: JSON.stringify([store, record]),
  v: 1,
  store,
  record,
});

/** Now, or just after `earlier` if that came from a clock which runs ahead of this one. */
export const after = (earlier: number, now: number) => Math.max(now, earlier + 1);

/** It does not use crypto.randomUUID, which plain HTTP lacks. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join("");
}
