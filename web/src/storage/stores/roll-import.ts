// Reads the rolls of an export file.

import { BUILD } from "../../python/catalog";
import { idIn, timeIn } from "../backup/format";
import { anyItem, campaignOf, inCampaign, isText, liveItem } from "../records";
import { type FileRecord, type Reading, readEach, withOwnIds } from "../store";
import { type KeptRoll, markOf, type Rolls, rowsOf, withMark } from "./rolls";

export async function readRolls(found: FileRecord[], { here, ask, watching }: Reading<Rolls>) {
  const rolls: KeptRoll[] = [];
  const listed = await readEach(found, (fields, { setAside }) => {
    const [id, time] = [idIn(fields), timeIn(fields.time)];
    const { link, shared } = fields;
    if (!isText(link)) throw new Error("It has no link.");
    const roll = inCampaign(campaignOf(fields), {
      id,
      v: 1 as const,
      time,
      link,
      shared: shared === true,
    });
    const known = liveItem(here.entries.peek().get(id));
    if (known?.link !== link) return [{ roll, setAside }];
    rolls.push({ ...known, ...roll }); // Python need not read this link again.
    return [];
  });
  const unread = listed.flat();
  const rows = await rowsOf(
    unread.map(({ roll }) => roll.link),
    ask,
    watching,
  );
  for (const [at, { roll, setAside }] of unread.entries()) {
    const row = rows[at];
    if (row && "link" in row) rolls.push({ ...roll, ...row, build: BUILD });
    else setAside(row?.problem ?? "");
  }
  return placed(rolls, here);
}

/** Puts each roll under the id that it has here, or else one that is free. */
function placed(rolls: KeptRoll[], here: Rolls): KeptRoll[] {
  // A roll has one id where it was made and another where it was kept, but the same mark.
  const nameOf = ({ id, link, campaign }: KeptRoll, shared: boolean) =>
    `${campaign} ${shared} ${withMark(link, markOf(id) ?? id)}`;
  const ids = new Map(
    here.inAllCampaigns.peek().map((roll) => [nameOf(roll, roll.shared), roll.id]),
  );
  return withOwnIds(
    rolls,
    (a, b) => a.link === b.link && a.time === b.time,
    (id, { link }) => (anyItem(here.entries.peek().get(id))?.link ?? link) !== link,
  ).map((roll) => {
    const id = ids.size > 0 && ids.get(nameOf(roll, !roll.shared));
    return id ? { ...roll, id } : roll;
  });
}
