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

export class Storage {
  #shelf;
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Map<IDBValidKey, Uint8Array>} As last committed. */
  #files = new Map();
  /** @type {number | undefined} */
  #stamp;
  #queue = Promise.resolve();
  #tabs = new BroadcastChannel(NAME);
  #hasAsked = false;

  /** @param {import('./game.js').Shelf} shelf */
  constructor(shelf) {
    this.#shelf = shelf;
  }

  /** @param {() => void} listener */
  onChangeElsewhere(listener) {
    this.#tabs.onmessage = listener;
  }

  /** Without this a browser that is short of room may clear the site. */
  askToPersist() {
    if (!this.#hasAsked) navigator.storage?.persist?.().catch(console.warn);
    this.#hasAsked = true;
  }

  /** Brings the shelf up to date, and runs its next errand. */
  visit() {
    this.#queue = this.#queue.then(() => this.#transact()).then(
      () => this.#shelf.succeed(),
      (error) => {
        if (error instanceof WebAssembly.RuntimeError) throw error;
        // The next visit opens it afresh, since the browser may have closed or cleared it.
        this.#database?.close();
        this.#database = undefined;
        this.#shelf.fail(this.#files, error?.name === 'QuotaExceededError');
      },
    );
    return this.#queue;
  }

  async #open() {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => [FILES, STAMP].forEach((name) => request.result.createObjectStore(name));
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
      [this.#files, this.#stamp] = [new Map(names.map((name, index) => [name, contents[index]])), stamp];
      this.#shelf.load(this.#files);
    }

    const changes = /** @type {Map<string, Uint8Array | undefined>} */ (this.#shelf.attempt());
    if (changes.size === 0) return;
    const nextStamp = Math.random();
    try {
      changes.forEach((bytes, name) => (bytes ? files.put(bytes, name) : files.delete(name)));
      stamps.put(nextStamp, STAMP);
      transaction.commit();
    } catch (error) {
      transaction.abort();
      throw error;
    }
    if (!(await ended)) throw transaction.error;
    changes.forEach((bytes, name) => (bytes ? this.#files.set(name, bytes) : this.#files.delete(name)));
    this.#stamp = nextStamp;
    this.#tabs.postMessage(null);
  }
}
