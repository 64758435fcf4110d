// IndexedDB. When it fails, play goes on in memory and `storageProblem` says why.

import { signal } from "@preact/signals";
import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

export const STORES = ["rolls", "characters", "settings"] as const;
export type StoreName = (typeof STORES)[number];
export type Transaction = IDBPTransaction<unknown, StoreName[], "readwrite">;

const LONGEST_OPEN_MS = 5000;

export const storageProblem = signal("");

let connection: Promise<IDBPDatabase> | undefined;
let writing: Promise<unknown> = Promise.resolve();

/** Nothing if it fails or is slow. A slow one goes on opening, for whoever asks next. */
export function database(): Promise<IDBPDatabase | undefined> {
  connection ??= open();
  const late = new Promise<never>((_, reject) => setTimeout(reject, LONGEST_OPEN_MS));
  return Promise.race([connection, late]).catch((error) => void reportProblem(error));
}

async function open(): Promise<IDBPDatabase> {
  const forget = () => {
    connection = undefined;
  };
  const db: IDBPDatabase = await openDB("highroll-tales", 1, {
    upgrade(created) {
      for (const store of STORES) created.createObjectStore(store, { keyPath: "id" });
    },
    // Make way for a newer build in another tab.
    blocking() {
      db.close();
      forget();
    },
    terminated: forget,
  });
  return db;
}

export function causeOf(error: unknown): string {
  const name = (error as Error | undefined)?.name;
  if (name === "QuotaExceededError") return "This device's storage is full.";
  if (name === "VersionError") return "Your saved data is from a newer version. Update to use it.";
  return "This browser's storage is blocked or unreadable.";
}

export function reportProblem(error: unknown): void {
  storageProblem.value = `${causeOf(error)} Play goes on, but what is new lasts only until this tab closes or reloads. Export it from Settings to keep it.`;
}

/** All of `work` is saved, or none of it and this rejects. False if there is no storage at all. */
export function write(work: (transaction: Transaction) => Promise<unknown>): Promise<boolean> {
  const done = database().then(async (db) => {
    if (!db) return false;
    const transaction = db.transaction([...STORES], "readwrite");
    const working = work(transaction).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    const [worked, committed] = await Promise.allSettled([working, transaction.done]);
    if (worked.status === "rejected") throw transaction.error ?? worked.reason;
    if (committed.status === "rejected") throw committed.reason;
    return true;
  });
  writing = Promise.allSettled([writing, done]).then(() => {});
  return done;
}

export const writesDone = () => writing;

/** Not crypto.randomUUID, which plain HTTP lacks. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join("");
}
