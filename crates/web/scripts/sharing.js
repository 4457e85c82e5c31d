// Handing a text to the system's share sheet or to the clipboard.

/**
 * Resolves to whether the text is now on the clipboard. If not, the player has shared it, or has been shown it.
 * @param {string} text
 * @param {boolean} toShareSheet
 */
export async function handOver(text, toShareSheet) {
  try {
    await (toShareSheet ? navigator.share({ url: text }) : navigator.clipboard.writeText(text));
    return !toShareSheet;
  } catch (error) {
    const hasCancelled = error instanceof DOMException && error.name === 'AbortError';
    return !hasCancelled && copyFromField(text);
  }
}

/**
 * Another site's frame may have no permission for the clipboard, and without HTTPS there is none. A selection can
 * still be copied: by the page if the browser allows it, and else by the player.
 * @param {string} text
 */
function copyFromField(text) {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById('copy'));
  const field = /** @type {HTMLTextAreaElement} */ (dialog.querySelector('textarea'));
  field.value = text;
  dialog.showModal();
  field.select();
  const isCopied = document.execCommand('copy');
  if (isCopied) dialog.close();
  return isCopied;
}
