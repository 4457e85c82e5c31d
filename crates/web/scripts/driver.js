// Running the game's frames, and doing what each asks of the browser. Between them the page sleeps.

import { BackButton } from './back.js';
import { Board } from './board.js';
import { install, protect, welcome } from './eviction.js';
import { chooseFile, decode, download, read } from './files.js';
import { Page } from './game.js';
import { Screen } from './screen.js';
import { Speaker } from './speaker.js';
import { Searches } from './searches.js';
import { handOver } from './sharing.js';
import { WakeLock } from './wake.js';

/**
 * @typedef {{kind: 'think', id: number, lane: string, task: string} | {kind: 'stop', id: number} | {kind: 'visitStore'}
 *   | {kind: 'chooseFile'} | {kind: 'download', name: string, bytes: number[]}
 *   | {kind: 'copy', text: string, asLink: boolean, toShareSheet: boolean} | {kind: 'paste'} | {kind: 'install'}} Request
 * @typedef {{screen: import('./screen.js').Described | null, board: import('./board.js').Drawing | null, title: string,
 *   language: string, ground: string, bar: string, sounds: string[], gain: number, requests: Request[],
 *   depth: number, isPlaying: boolean, hasSomethingToLose: boolean, isMoving: boolean, next: number | null}} Frame
 */

/** More would cost a phone memory and battery, and show nothing more. */
const MOST_PIXEL_RATIO = 3;
/** The board's room follows from the screen, whose cells follow from that room. Each round settles one of them. */
const MOST_ROUNDS = 3;

export class Driver {
  #storage;
  #root;
  #board;
  #searches;
  #speaker = new Speaker();
  #wakeLock = new WakeLock();
  #back = new BackButton(() => this.act(() => this.page.close()));
  #isProtected = false;
  #timer = 0;
  #animation = 0;
  #onShown = () => {};

  /**
   * @param {Page} page
   * @param {import('./storage.js').Storage} storage
   * @param {HTMLElement} root
   * @param {{noDownload: () => void}} on
   */
  constructor(page, storage, root, on) {
    this.page = page;
    this.screen = new Screen(root);
    this.#storage = storage;
    this.#root = root;
    this.#board = new Board({
      shown: () => this.#onShown(),
      noDownload: on.noDownload,
      noSet: (name) => this.act(() => page.miss_set(name)),
      changed: () => this.requestFrame(),
    });
    this.#searches = new Searches({
      progress: (id, share) => page.relay_progress(id, share),
      answer: (id, answer) => this.act(() => page.relay_answer(id, answer)),
    });
  }

  /** Resolves once the board shows. */
  async start() {
    const { page } = this;
    const refresh = () => document.hidden || this.act(() => page.refresh());
    // No clock may run behind the loading screen.
    let isShown = false;
    const followVisibility = () => {
      this.act(() => page.set_visible(isShown && !document.hidden));
      refresh();
    };
    this.#storage.onChangeElsewhere(refresh);
    document.addEventListener('visibilitychange', followVisibility);
    addEventListener('hashchange', () => {
      this.#openLink();
      this.#dropFragment();
    });
    addEventListener('beforeunload', (event) => page.has_unsaved() && event.preventDefault());
    addEventListener('resize', () => this.update());
    document.fonts.addEventListener('loadingdone', () => this.update());
    const light = matchMedia('(prefers-color-scheme: light)');
    light.addEventListener('change', () => this.act(() => page.set_system_is_light(light.matches)));
    page.set_system_is_light(light.matches);
    followVisibility();
    this.#openLink();
    await new Promise((resolve) => (this.#onShown = () => resolve(undefined)));
    isShown = true;
    this.act(() => page.set_visible(!document.hidden));
    // Not before, since trying again after a failed download must find the link still there.
    this.#dropFragment();
    if (!this.#isProtected) welcome(() => this.act(() => page.offer_restoring())).catch(console.warn);
  }

  /**
   * Tells the game something, and shows what comes of it at once, so that the next event finds the screen as it is.
   * @param {() => void} tell
   */
  act(tell) {
    tell();
    this.update();
  }

  /** @param {File | undefined} file */
  async openFile(file) {
    if (!file) return;
    const bytes = await read(file);
    if (!bytes || !Page.is_text(file.name, bytes)) return this.act(() => this.page.open_binary(file.name, bytes));
    const text = await decode(bytes);
    this.act(() => (text === undefined ? this.page.open_binary(file.name, undefined) : this.page.open_text(file.name, text)));
  }

  /** Sound may only start, and the screen be kept on, once the player has done something. */
  noteGesture() {
    this.#speaker.wake();
    this.#wakeLock.noteTouch();
  }

  /** Runs a frame now. The board follows in step with the display. */
  update() {
    const frame = this.#settle();
    if (frame.isMoving || this.#board.isBehind) this.requestFrame();
  }

  /** Has a frame run and drawn when the display is ready for one. */
  requestFrame() {
    if (this.#animation) return;
    this.#animation = requestAnimationFrame(() => {
      this.#animation = 0;
      if (this.#settle().isMoving) this.requestFrame();
      this.#board.draw();
    });
  }

  /** Runs frames until the layout stands, and sets the timer for the next. */
  #settle() {
    this.#measure();
    let frame = this.#runFrame();
    for (let round = 0; round < MOST_ROUNDS && this.#measure(); round++) frame = this.#runFrame();
    clearTimeout(this.#timer);
    if (frame.next !== null) this.#timer = setTimeout(() => this.update(), frame.next);
    return frame;
  }

  #runFrame() {
    const frame = /** @type {Frame} */ (JSON.parse(this.page.frame()));
    if (frame.screen) this.screen.show(frame.screen);
    if (frame.board) this.#board.show(frame.board);
    this.screen.putUnderBoard(this.#board.element);
    if (document.title !== frame.title) document.title = frame.title;
    if (document.documentElement.lang !== frame.language) document.documentElement.lang = frame.language;
    if (frame.screen) {
      document.documentElement.style.background = frame.ground;
      document.querySelector('meta[name=theme-color]')?.setAttribute('content', frame.bar);
    }
    this.#back.follow(frame.depth);
    this.#wakeLock.setPlaying(frame.isPlaying);
    if (frame.hasSomethingToLose && !this.#isProtected) {
      this.#isProtected = true;
      protect((canInstall) => this.act(() => this.page.warn_of_eviction(canInstall))).catch(console.warn);
    }
    for (const sound of frame.sounds) this.#speaker.play(sound, frame.gain);
    for (const request of frame.requests) this.#serve(request);
    return frame;
  }

  /** Says whether anything has changed its size. */
  #measure() {
    const { clientWidth, clientHeight } = this.#root;
    const { width, height } = this.screen.board?.getBoundingClientRect() ?? { width: 0, height: 0 };
    return this.page.resize(clientWidth, clientHeight, width, height, Math.min(devicePixelRatio, MOST_PIXEL_RATIO));
  }

  /** @param {Request} request */
  async #serve(request) {
    switch (request.kind) {
      case 'think':
        return this.#searches.start(request);
      case 'stop':
        return this.#searches.stop(request.id);
      case 'visitStore':
        await this.#storage.visit();
        return this.update();
      case 'chooseFile':
        return chooseFile((file) => this.openFile(file));
      case 'download':
        return download(request.name, request.bytes);
      case 'copy': {
        const link = `${location.origin}${location.pathname}#${encodeURIComponent(request.text)}`;
        const isCopied = await handOver(request.asLink ? link : request.text, request.toShareSheet);
        return this.act(() => isCopied && this.page.hear_from_clipboard(undefined, false));
      }
      case 'paste': {
        // Without HTTPS there is no clipboard at all.
        const text = await navigator.clipboard?.readText().catch(() => undefined);
        return this.act(() => this.page.hear_from_clipboard(text, text === undefined));
      }
      case 'install':
        return install();
    }
  }

  #openLink() {
    const fragment = location.hash.slice(1);
    if (fragment) this.act(() => this.page.open_link(fragment));
  }

  /** A fragment goes once it is read, or a reload would open it again over the game that has been played since. */
  #dropFragment() {
    if (!location.hash) return;
    history.replaceState(history.state, '', location.pathname + location.search);
    this.update();
  }
}
