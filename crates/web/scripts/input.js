// From the browser's events to the game: pointers, keys, focus, typing and dropped files.

/** @typedef {import('./driver.js').Driver} Driver */

/**
 * @param {Driver} driver
 * @param {HTMLElement} root
 * @param {boolean} hasCmdKey
 */
export function listen(driver, root, hasCmdKey) {
  const { page } = driver;
  listenToPointers(driver, root);
  // Behind the cover the game takes no keys, which leaves them to the cover's button. So too behind a text to copy.
  addEventListener('keydown', (event) => {
    if (!root.inert && !document.querySelector('dialog[open]')) takeKey(driver, event, hasCmdKey ? event.metaKey : event.ctrlKey);
  });
  root.addEventListener('focusin', (event) => {
    if (!driver.screen.isBusy) driver.act(() => page.focus(numberOf(controlAt(event.target))));
  });
  root.addEventListener('input', ({ target }) => {
    if (target instanceof HTMLInputElement) driver.act(() => page.set_text(numberOf(target), target.value));
  });
  // The browser's own event needs no permission.
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text');
    if (!isInField(event.target)) driver.act(() => page.hear_from_clipboard(text, !text));
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    driver.openFile(event.dataTransfer?.files[0]);
  });
  for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, () => driver.noteGesture(), true);
}

/** @param {EventTarget | null} target */
function controlAt(target) {
  return target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest('[data-control]')) : null;
}

/** @param {HTMLElement | null} control */
function numberOf(control) {
  return control ? Number(control.dataset.control) : undefined;
}

/** @param {EventTarget | null} target */
function isVeil(target) {
  return target instanceof Element && target.matches('.veil');
}

/** @param {EventTarget | null} target */
function isInField(target) {
  return target instanceof Element && target.closest('label') !== null;
}

/**
 * @param {Driver} driver
 * @param {HTMLElement} root
 */
function listenToPointers(driver, root) {
  const { page, screen } = driver;
  /** @type {{pointer: number, move: (event: PointerEvent) => void} | undefined} */
  let drag;
  /** Whether the pointer last went down where its click has nothing to add: on the board or on the timeline. */
  let isClickHandled = false;
  /** What the pointer last went down on, and whether that was a disabled control then. */
  let pressed = { target: /** @type {EventTarget | null} */ (null), wasDisabled: false };
  let lastClicked = /** @type {string | null} */ (null);

  /** @param {PointerEvent} event */
  const fromMiddle = ({ clientX, clientY }) => {
    const { x, y, width, height } = screen.board?.getBoundingClientRect() ?? new DOMRect();
    return /** @type {const} */ ([clientX - x - width / 2, clientY - y - height / 2]);
  };

  root.addEventListener('pointerdown', (event) => {
    if (!event.isPrimary || event.button !== 0 || isInField(event.target)) return;
    const control = controlAt(event.target);
    page.focus(undefined);
    if (event.target instanceof Node && screen.board?.contains(event.target)) {
      drag = { pointer: event.pointerId, move: (moved) => page.carry(...fromMiddle(moved)) };
      page.grab(...fromMiddle(event));
    } else if (control?.role === 'slider') {
      const { x, width } = control.getBoundingClientRect();
      drag = { pointer: event.pointerId, move: ({ clientX }) => page.scrub((clientX - x) / width) };
      drag.move(event);
    } else if (event.pointerType === 'mouse') {
      // A finger may be beginning a scroll.
      page.hover(numberOf(control), true);
    }
    isClickHandled = Boolean(drag);
    pressed = { target: event.target, wasDisabled: Boolean(control?.ariaDisabled) };
    driver.update();
  });
  // As in the window, a control that is clicked does not take the keyboard from the board.
  root.addEventListener('mousedown', (event) => isInField(event.target) || !controlAt(event.target) || event.preventDefault());

  addEventListener('pointermove', (event) => {
    if (drag?.pointer !== event.pointerId) return;
    drag.move(event);
    driver.requestFrame();
  });
  for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
    addEventListener(type, (event) => {
      if (drag?.pointer === event.pointerId) {
        drag.move(event);
        page.release(type === 'pointercancel');
        drag = undefined;
      }
      driver.act(() => page.hover(event.pointerType === 'mouse' ? numberOf(controlAt(event.target)) : undefined, false));
    });
  }
  root.addEventListener('pointerover', (event) => {
    if (event.pointerType !== 'mouse' || event.buttons) return;
    driver.act(() => page.hover(numberOf(controlAt(event.target)), false));
  });
  root.addEventListener('pointerleave', () => driver.act(() => page.hover(undefined, false)));
  root.addEventListener('contextmenu', (event) => isInField(event.target) || event.preventDefault());

  root.addEventListener('click', (event) => {
    const control = controlAt(event.target);
    // A key or a screen reader clicks with no pointer before it.
    const wasHandled = isClickHandled && event.detail > 0;
    isClickHandled = false;
    if (isVeil(event.target) && event.target === pressed.target && event.detail === 1) return driver.act(() => page.close());
    if (!control || control.role === 'slider' || isInField(control) || wasHandled) return;
    // A disabled control says why it is. One that was not ready when the pointer went down was not meant.
    if (event.detail > 0 && pressed.wasDisabled && !control.ariaDisabled) return;
    // The second half of a double click must not press what the first has put under the pointer.
    if (event.detail > 1 && control.ariaLabel !== lastClicked) return;
    lastClicked = control.ariaLabel;
    driver.act(() => page.press(Number(control.dataset.control)));
  });
}

/**
 * @param {Driver} driver
 * @param {KeyboardEvent} event
 * @param {boolean} command
 */
function takeKey(driver, event, command) {
  // A browser that fills in the name sends a key event with no key.
  if (event.isComposing || !event.key) return;
  const scroll = driver.page.key(event.key, event.code, command, event.shiftKey, event.altKey, event.repeat);
  if (scroll === undefined) return;
  event.preventDefault();
  driver.screen.scroll(scroll);
  driver.update();
}
