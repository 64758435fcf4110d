// IndexedDB, reconnected whenever it fails.

import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

const NAME = "highroll-tales";
const PATIENCE_MS = 5000;
// A handle that has only just opened is alive, so its silence is a wait behind a long write.
const QUEUE_PATIENCE_MS = 20_000;

/**
 * The database moves to this version only when it is to hold packs. That keeps out earlier releases,
 * which would take a pack for one unreadable record and offer to delete it. A new store needs a later one.
 */
export const PACKS_VERSION = 8;

export const DEVICE_FULL = "This device's storage is full.";

export type Transaction<Mode extends IDBTransactionMode = "readwrite"> = IDBPTransaction<
  unknown,
  string[],
  Mode
>;

const nameOf = (error: unknown) => (error as Error | undefined)?.name;

export function causeOf(error: unknown): string {
  if (nameOf(error) === "QuotaExceededError") return DEVICE_FULL;
  if (nameOf(error) === "VersionError")
    return "Your saved data is from a newer version. Update to use it.";
  if (nameOf(error) === "TimeoutError")
    return "This browser's storage is not answering. Another tab may be busy with it.";
  return "This browser's storage is blocked or unreadable.";
}

export const rejectInWords = (error: unknown) => Promise.reject(new Error(causeOf(error)));

function inTime<Value>(work: Promise<Value>, patience: number): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, patience, new DOMException("", "TimeoutError"));
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A tab that another has overtaken with a later version can no longer save, and says so. */
export class Database {
  private connection?: IDBPDatabase;
  private opening?: Promise<IDBPDatabase>;

  constructor(
    private readonly stores: string[],
    private version: number,
  ) {}

  /** All of `work` takes effect, or none of it and this rejects. It may be run twice. */
  async transact<Mode extends IDBTransactionMode, Value>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<Value>,
  ): Promise<Value> {
    const connection = await this.connect();
    try {
      return await attempt(connection, mode, work, PATIENCE_MS);
    } catch (error) {
      if (nameOf(error) === "QuotaExceededError") throw error;
      // After time in the background, iOS can leave a handle dead without a word.
      this.disconnect(connection);
      return attempt(await this.connect(), mode, work, QUEUE_PATIENCE_MS);
    }
  }

  /** Takes effect from the next transaction. */
  allowPacks(): void {
    if (this.version >= PACKS_VERSION) return;
    this.version = PACKS_VERSION;
    if (this.connection) this.disconnect(this.connection);
  }

  private async connect(): Promise<IDBPDatabase> {
    if (this.connection) return this.connection;
    this.opening ??= inTime(this.open(), PATIENCE_MS).finally(() => (this.opening = undefined));
    return this.opening;
  }

  /** A connection that comes too late for its caller still serves whoever asks next. */
  private async open(): Promise<IDBPDatabase> {
    const opened = await this.openAt(this.version).catch((error) => {
      if (nameOf(error) !== "VersionError" || this.version >= PACKS_VERSION) throw error;
      this.version = PACKS_VERSION;
      return this.openAt(this.version);
    });
    if (this.connection) opened.close();
    this.connection ??= opened;
    return this.connection;
  }

  private async openAt(version: number): Promise<IDBPDatabase> {
    const opened: IDBPDatabase = await openDB(NAME, version, {
      upgrade: (database) => {
        for (const store of this.stores.filter((name) => !database.objectStoreNames.contains(name)))
          database.createObjectStore(store, { keyPath: "id" });
      },
      // This makes way for a newer build in another tab.
      blocking: () => this.disconnect(opened),
      terminated: () => this.disconnect(opened),
    });
    return opened;
  }

  private disconnect(connection: IDBPDatabase): void {
    connection.close();
    if (this.connection === connection) this.connection = undefined;
  }
}

async function attempt<Mode extends IDBTransactionMode, Value>(
  connection: IDBPDatabase,
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Value>,
  patience: number,
): Promise<Value> {
  const transaction = connection.transaction([...connection.objectStoreNames], mode);
  transaction.done.catch(() => {}); // Where the work fails first, that is the error to report.
  try {
    // A dead handle may hang instead of failing, so it must first answer something small.
    await inTime(transaction.objectStore("settings").count(), patience);
    const value = await work(transaction);
    await transaction.done;
    return value;
  } catch (error) {
    const cause = transaction.error ?? error;
    try {
      transaction.abort();
    } catch {
      // It had ended already.
    }
    throw cause;
  }
}
