// The game's files in IndexedDB. A transaction is the lock between tabs, and makes each visit all or nothing.

const NAME = 'solitario-y-damas';
const FILES = 'files';
/** Its one entry changes with every write, so that a tab reads all the files only after another has changed some. */
const STAMP = 'stamp';

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Firefox refuses it where it blocks all cookies. It then refuses storage too, so there is nothing to tell. */
function channelToOtherTabs() {
  try {
    return new BroadcastChannel(NAME);
  } catch {
    return undefined;
  }
}

export class Storage {
  #store;
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Map<IDBValidKey, Uint8Array>} As last committed. */
  #files = new Map();
  /** @type {number | undefined} */
  #stamp;
  #queue = Promise.resolve();
  #tabs = channelToOtherTabs();

  /** @param {import('./game.js').BrowserStore} store */
  constructor(store) {
    this.#store = store;
  }

  /** @param {() => void} listener */
  onChangeElsewhere(listener) {
    if (this.#tabs) this.#tabs.onmessage = listener;
  }

  /** Brings the store up to date, and runs its next task. */
  visit() {
    this.#queue = this.#queue.then(() => this.#transact()).then(
      () => this.#store.succeed(),
      (error) => {
        if (error instanceof WebAssembly.RuntimeError) throw error;
        // The next visit opens it afresh, since the browser may have closed or cleared it.
        this.#database?.close();
        this.#database = undefined;
        this.#store.fail(this.#files, error?.name === 'QuotaExceededError');
      },
    );
    return this.#queue;
  }

  async #open() {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(FILES);
      request.result.createObjectStore(STAMP);
    };
    const database = await result(request);
    database.onclose = database.onversionchange = () => {
      database.close();
      this.#database = undefined;
    };
    return database;
  }

  async #transact() {
    this.#database ??= await this.#open();
    const transaction = this.#database.transaction([FILES, STAMP], 'readwrite', { durability: 'strict' });
    const ended = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
    const [files, stamps] = [FILES, STAMP].map((name) => transaction.objectStore(name));
    const stamp = await result(stamps.get(STAMP));
    if (stamp !== this.#stamp) {
      const [names, contents] = await Promise.all([result(files.getAllKeys()), result(files.getAll())]);
      this.#files = new Map(names.map((name, index) => [name, contents[index]]));
      this.#stamp = stamp;
      this.#store.load(this.#files);
    }

    const changes = /** @type {Map<string, Uint8Array | undefined>} */ (this.#store.attempt());
    if (changes.size === 0) return;
    const nextStamp = Math.random();
    try {
      for (const [name, bytes] of changes) {
        if (bytes) files.put(bytes, name);
        else files.delete(name);
      }
      stamps.put(nextStamp, STAMP);
      transaction.commit();
    } catch (error) {
      transaction.abort();
      throw error;
    }
    if (!(await ended)) throw transaction.error;
    for (const [name, bytes] of changes) {
      if (bytes) this.#files.set(name, bytes);
      else this.#files.delete(name);
    }
    this.#stamp = nextStamp;
    this.#tabs?.postMessage(null);
  }
}
