// Edits to several stores that stand or fall together.

import { batch } from "@preact/signals";
import type { Collection, RecordChange } from "./collection";
import type { Transaction } from "./database";
import type { Edit, Stored, StoreEntry } from "./records";

/** An edit that was worked out from a record, and is no good once that record has changed. */
export type Guarded = {
  here: Collection<Stored>;
  id: string;
  expects(now?: StoreEntry<Stored>): boolean;
  edit: Edit<Stored>;
};

/** With no `edit`, the record need only be as expected. */
export const guarded = <Item extends Stored>(
  here: Collection<Item>,
  id: string,
  expects: (now?: StoreEntry<Item>) => boolean,
  edit: Edit<Item> = (now) => now,
) => ({ here, id, expects, edit }) as unknown as Guarded;

/** Makes every edit in one transaction, or none if a record is not as expected. Gives which. */
export async function editTogether(edits: Guarded[]): Promise<boolean> {
  const database = edits[0]?.here.database;
  if (!database) return true;
  const stores = [...new Set(edits.map(({ here }) => here))];
  const isFailing = () => stores.some(({ problem }) => problem.peek());
  if (!isFailing()) await Promise.all(stores.map((here) => here.sync()));
  if (isFailing()) return editInMemory(edits);

  async function run(transaction: Transaction, editOf: (each: Guarded) => Edit<Stored>) {
    const steps: RecordChange<Stored>[][] = [];
    for (const here of stores) {
      const own = edits.filter((each) => each.here === here);
      const byId = own.map((each): [string, Edit<Stored>] => [each.id, editOf(each)]);
      steps.push(await here.write(transaction, byId));
    }
    return steps;
  }
  async function attempt(transaction: Transaction) {
    let stands = true;
    const found = await run(transaction, ({ expects }) => (now) => {
      stands &&= expects(now);
      return now;
    });
    return { stands, steps: stands ? await run(transaction, ({ edit }) => edit) : found };
  }
  const done = await database.transact("readwrite", attempt).catch(() => undefined);
  if (!done) return editInMemory(edits);
  batch(() => {
    for (const [at, here] of stores.entries()) here.settle(done.steps[at] ?? []);
  });
  return done.stands;
}

/** While storage fails, play goes on. Each edit waits to be saved, like any other. */
function editInMemory(edits: Guarded[]): boolean {
  if (!edits.every(({ here, id, expects }) => expects(here.entries.peek().get(id)))) return false;
  batch(() => {
    for (const { here, id, expects, edit } of edits)
      here.edit([id], (now) => (expects(now) ? edit(now) : now));
  });
  return true;
}
