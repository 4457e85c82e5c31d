// Bringing the page's elements into line with the game's description of the screen.

/**
 * @typedef {{tag: string, key: number, attributes: Record<string, string>, text: string | null, hasFocus: boolean,
 *   reveal: string | null, children: Described[]}} Described
 * @typedef {{described?: Described, revealedAs?: string, element: HTMLElement, children: Mounted[]}} Mounted
 */

/** The height of the fade at the foot of a list that goes on. The style sheet has it too. */
const FADE = 28;

export class Screen {
  /** @type {HTMLElement | null} */
  board = null;
  /** Whether focus is moving because the game said so, which it need not be told. */
  isBusy = false;
  #root;
  /** @type {Mounted[]} */
  #mounted = [];
  /** @type {HTMLElement | undefined} */
  #focused;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    root.addEventListener('scroll', () => this.#markLists(), true);
  }

  /** @param {Described} screen */
  show(screen) {
    const focusedBefore = this.#focused;
    /** @type {Mounted[]} */
    const revealed = [];
    this.isBusy = true;
    this.#patch(this.#root, this.#mounted, [screen], revealed);
    this.board = this.#root.querySelector('#board');
    // Only on a change, or a screen reader would be called back from wherever it is reading.
    if (this.#focused !== focusedBefore) this.#focused?.focus({ preventScroll: true });
    this.isBusy = false;
    for (const slot of revealed) reveal(slot);
    this.#markLists();
  }

  /** Marks the lists that go on below, and lets the keyboard reach those that have no control to take it there. */
  #markLists() {
    for (const list of this.#root.querySelectorAll('.scrolls')) {
      const hidden = list.scrollHeight - list.clientHeight;
      list.toggleAttribute('data-goes-on', hidden - list.scrollTop > 2);
      if (hidden > 0 && !list.querySelector('button:not([tabindex])')) list.setAttribute('tabindex', '0');
      else list.removeAttribute('tabindex');
    }
  }

  /** @param {HTMLElement} canvas */
  putUnderBoard(canvas) {
    if (canvas.parentNode !== this.board) this.board?.prepend(canvas);
  }

  /**
   * Scrolls the topmost list, which is the open dialog's.
   * @param {number} pixels
   */
  scroll(pixels) {
    [...this.#root.querySelectorAll('.scrolls')].at(-1)?.scrollBy(0, pixels);
  }

  /**
   * @param {HTMLElement} parent
   * @param {Mounted[]} mounted
   * @param {Described[]} wanted
   * @param {Mounted[]} revealed
   */
  #patch(parent, mounted, wanted, revealed) {
    for (const { element } of mounted.splice(wanted.length)) element.remove();
    for (const [index, described] of wanted.entries()) {
      const before = mounted[index];
      if (!before?.described || !isSameKind(before.described, described)) {
        mounted[index] = { element: document.createElement(described.tag), children: [] };
        if (before) before.element.replaceWith(mounted[index].element);
        else parent.append(mounted[index].element);
      }
      const slot = mounted[index];
      update(slot.element, slot.described, described);
      if (described.hasFocus) this.#focused = slot.element;
      if (described.reveal === null) slot.revealedAs = undefined;
      else revealed.push(slot);
      slot.described = described;
      this.#patch(slot.element, slot.children, described.children, revealed);
    }
  }
}

/**
 * Whether one element can show both. A new role gets a new element, so that an alert is heard.
 * @param {Described} a
 * @param {Described} b
 */
function isSameKind(a, b) {
  const isSame = (/** @type {string} */ name) => a.attributes[name] === b.attributes[name];
  return a.tag === b.tag && a.key === b.key && (a.text === null) === (b.text === null) && ['role', 'id'].every(isSame);
}

/**
 * @param {HTMLElement} element
 * @param {Described | undefined} before
 * @param {Described} now
 */
function update(element, before, now) {
  for (const name of Object.keys(before?.attributes ?? {})) {
    if (!(name in now.attributes)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(now.attributes)) {
    if (before?.attributes[name] !== value) element.setAttribute(name, value);
  }
  if (now.text === null || now.text === before?.text) return;
  if (!(element instanceof HTMLInputElement)) element.textContent = now.text;
  else if (element.value !== now.text) element.value = now.text;
}

/**
 * Scrolls an element into view when it is new, or its list has changed size. Only the nearest list scrolls:
 * `scrollIntoView` would also move a phone's panel away from its buttons.
 * @param {Mounted} slot
 */
function reveal(slot) {
  const { element, described, revealedAs } = slot;
  const list = element.closest('.scrolls');
  slot.revealedAs = `${described?.reveal} ${list?.clientHeight}`;
  if (!list || slot.revealedAs === revealedAs) return;
  const [inner, outer] = [element, list].map((box) => box.getBoundingClientRect());
  list.scrollTop += Math.min(inner.top - outer.top, Math.max(inner.bottom + FADE - outer.bottom, 0));
}
