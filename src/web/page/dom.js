// Small helpers. Text only ever goes in as text.

/** @type {Both<Player>} */
export const PLAYERS = ["south", "north"];

/**
 * @template T
 * @param {Both<T>} both
 * @param {Player} player
 * @returns {T}
 */
export function of(both, player) {
  return player === "south" ? both[0] : both[1];
}

/** @type {(player: Player) => Player} */
export function opponent(player) {
  return player === "south" ? "north" : "south";
}

/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (element === null) {
    throw new Error(`The page lacks ${selector}`);
  }
  return /** @type {HTMLElement} */ (element);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Writing the same text again would make a screen reader repeat it.
 * @type {(element: Element, text: string) => void}
 */
export function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/** @type {(element: Element, name: string, value: string | number | boolean) => void} */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== String(value)) {
    element.setAttribute(name, String(value));
  }
}

/**
 * Gives a function that tells whether a value differs from the last that it was given.
 * @type {() => (value: unknown) => boolean}
 */
export function changeDetector() {
  /** @type {unknown} */
  let last;
  return (value) => {
    const hasChanged = value !== last;
    last = value;
    return hasChanged;
  };
}

/** @type {(number: number) => string} */
export function signed(number) {
  return `${number < 0 ? "−" : "+"}${Math.abs(number)}`;
}

/**
 * A browser that blocks cookies throws at the very mention of it.
 * @type {() => Storage | null}
 */
export function storage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {() => boolean} */
export function wantsStillness() {
  return reducedMotion.matches;
}
