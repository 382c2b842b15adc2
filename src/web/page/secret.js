// What this page shows to get its seat: the secret of its link, a dot, and a key of its own.
// A code on the screen serves once, and from then on the seat opens only with the same key.

import { storage } from "./dom.js";

const KEY_BYTES = 16;

/**
 * Empty for a watcher. The key stays in the address for a reload, and in the browser for a second tab.
 * @type {() => string}
 */
export function secretOfThisPage() {
  // It may have been typed, so capitals and letters that look like digits are forgiven.
  const typed = location.hash.slice(1, 100).toLowerCase().replaceAll("o", "0").replace(/[il]/g, "1");
  const [link, keyInAddress] = typed.replace(/[^0-9a-z.]/g, "").split(".");
  if (!link) {
    return "";
  }
  const key = keyInAddress || storage()?.getItem(`key of ${link}`) || newKey();
  storage()?.setItem(`key of ${link}`, key);
  history.replaceState(null, "", `#${link}.${key}`);
  return `${link}.${key}`;
}

/** @type {() => string} */
function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
