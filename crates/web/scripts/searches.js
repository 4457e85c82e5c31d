// Searches in Web Workers. A plain host allows no shared memory, so a search is stopped by ending its worker.

/**
 * @typedef {{id: number, lane: string, task: string}} Search
 * @typedef {{worker?: Worker, queue: Search[], idle?: number}} Lane The first search is the one that runs.
 */

/** A peg review leaves over 100 MB in the coach's worker, and only its end gives that back. */
const COACH_IDLE_MILLIS = 60_000;

export class Searches {
  /** @type {Map<string, Lane>} */
  #lanes = new Map();
  #on;

  /** @param {{progress: (id: number, share: number) => void, answer: (id: number, answer: string) => void}} on */
  constructor(on) {
    this.#on = on;
  }

  /** @param {Search} search */
  start(search) {
    const lane = this.#lanes.get(search.lane) ?? { queue: [] };
    this.#lanes.set(search.lane, lane);
    if (lane.queue.push(search) === 1) this.#runFirst(lane);
  }

  /** @param {number} id */
  stop(id) {
    for (const lane of this.#lanes.values()) {
      if (lane.queue[0]?.id === id) this.#finishFirst(lane, true);
      else lane.queue = lane.queue.filter((search) => search.id !== id);
    }
  }

  /** @param {Lane} lane */
  #runFirst(lane) {
    clearTimeout(lane.idle);
    if (lane.queue.length === 0) {
      if (lane === this.#lanes.get('coach')) lane.idle = setTimeout(() => endWorker(lane), COACH_IDLE_MILLIS);
      return;
    }
    const [{ id, task }] = lane.queue;
    const worker = (lane.worker ??= new Worker(new URL('worker.js', import.meta.url), { type: 'module' }));
    /** @param {string} answer Empty if the worker has failed. */
    const finish = (answer) => {
      if (lane.queue[0]?.id !== id) return;
      this.#finishFirst(lane, answer === '');
      this.#on.answer(id, answer);
    };
    worker.onmessage = ({ data }) => (typeof data === 'number' ? this.#on.progress(id, data) : finish(data));
    worker.onerror = (event) => {
      event.preventDefault();
      finish('');
    };
    worker.postMessage(task);
  }

  /**
   * @param {Lane} lane
   * @param {boolean} endsWorker
   */
  #finishFirst(lane, endsWorker) {
    if (endsWorker) endWorker(lane);
    lane.queue.shift();
    this.#runFirst(lane);
  }
}

/** @param {Lane} lane */
function endWorker(lane) {
  lane.worker?.terminate();
  lane.worker = undefined;
}
