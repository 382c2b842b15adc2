// The program's dialogs, as far as they are for this seat.

import { changeDetector, find, make, setAttribute, setText } from "./dom.js";
import { drawingElement } from "./drawing.js";

/** @typedef {(request: PageRequest, kind?: DialogEntry["kind"]) => void} Send */

const sheet = find("#menu");
const entries = find("#menu-entries");

const hasMenuChanged = changeDetector();
const isAnotherDialog = changeDetector();
const hasHighlightMoved = changeDetector();
let isPictureChosen = false;

entries.addEventListener("focusin", ({ target }) => {
  highlight([...entries.children].find((entry) => target instanceof Node && entry.contains(target)));
});

/** @type {(wanted: Element | undefined) => void} */
function highlight(wanted) {
  for (const entry of entries.children) {
    entry.classList.toggle("highlight", entry === wanted);
  }
}

/** @type {(direction: -1 | 1) => void} */
export function stepInMenu(direction) {
  const all = [...entries.children];
  const index = all.findIndex((entry) => entry.classList.contains("highlight"));
  controlIn(all.at((index + direction) % all.length))?.focus();
}

/**
 * Presses the highlighted button, or gives a field its next value.
 * @type {() => void}
 */
export function enterInMenu() {
  const control = controlIn(entries.querySelector(".highlight") ?? undefined);
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + 1) % control.length;
    control.dispatchEvent(new Event("change"));
  } else {
    control?.click();
  }
}

/** @type {(frame: Frame, send: Send, isHeldBack: boolean) => void} */
export function drawMenu({ scene }, send, isHeldBack) {
  drawDialog(scene, send);
  for (const button of sheet.querySelectorAll("button")) {
    setAttribute(button, "aria-disabled", isHeldBack);
  }
}

/** @type {(scene: TimedScene, send: Send) => void} */
function drawDialog(scene, send) {
  const { menu } = scene;
  sheet.hidden = menu === null;
  const isNew = isAnotherDialog(menu?.id);
  if (isNew) {
    sheet.className = menu?.isBesideBoard ? "" : "cover";
    find(menu?.isBesideBoard ? "#sidebar" : "#stage").prepend(sheet);
  }
  if (!hasMenuChanged(menu) || menu === null) {
    return;
  }
  setText(find("#menu-title"), menu.title);
  drawInto(find("#menu-picture"), menu.picture);
  find("#menu-text").replaceChildren(...menu.paragraphs.map((text) => make("p", "", text)));
  if (isNew) {
    entries.replaceChildren();
  }
  drawEntries(menu, send);
  if (hasHighlightMoved(menu.entries[menu.selected]?.key) || isNew) {
    followHighlight(menu, { preventScroll: isNew });
  }
  if (isNew) {
    isPictureChosen = false;
    sheet.scrollTo(0, 0);
  }
}

/**
 * For when the program has answered. Its own highlight may have been on Play all along, and so not have moved.
 * @type {(menu: Dialog | null) => void}
 */
export function moveOnAfterChoice(menu) {
  if (isPictureChosen && menu !== null) {
    followHighlight(menu, {});
  }
  isPictureChosen = false;
}

/** @type {(menu: Dialog, options: FocusOptions) => void} */
function followHighlight(menu, options) {
  highlight(entries.children[menu.selected]);
  controlIn(entries.children[menu.selected])?.focus(options);
}

/**
 * An entry that stays keeps its element, and so the focus.
 * @type {(menu: Dialog, send: Send) => void}
 */
function drawEntries(menu, send) {
  for (const old of [...entries.children]) {
    if (!menu.entries.some((entry) => entry.key === old.getAttribute("data-key"))) {
      old.remove();
    }
  }
  for (const [index, entry] of menu.entries.entries()) {
    let element = entries.children[index];
    if (element?.getAttribute("data-key") !== entry.key) {
      const made = makeEntry(entry, (value) => send({ pick: { dialog: menu.id, item: entry.key, value } }, entry.kind));
      entries.insertBefore(made, element ?? null);
      element = made;
    }
    fillEntry(element, entry);
  }
}

/** @type {(entry: DialogEntry, pick: (value: number) => void) => HTMLElement} */
function makeEntry(entry, pick) {
  const label = make("span", "label");
  /** @type {HTMLElement} */
  let element;
  if (entry.kind === "button") {
    element = make("button", "", make("span", "picture"), label, " ", make("small"));
    element.addEventListener("click", () => {
      const isChoice = element.matches(".pictured:not([aria-disabled=true])");
      pick(0);
      isPictureChosen = isChoice;
    });
  } else {
    const select = make("select");
    select.addEventListener("change", () => pick(select.selectedIndex));
    element = make("label", "", label, select, make("small"));
  }
  element.dataset.key = entry.key;
  return element;
}

/** @type {(element: Element, entry: DialogEntry) => void} */
function fillEntry(element, entry) {
  setText(find(".label", element), entry.label);
  if (entry.kind === "button") {
    setText(find("small", element), entry.note ?? "");
    drawInto(find(".picture", element), entry.picture);
    element.classList.toggle("pictured", entry.picture !== null);
    setAttribute(element, "aria-current", entry.isTicked);
    return;
  }
  const select = /** @type {HTMLSelectElement} */ (find("select", element));
  const texts = entry.values.map((value) => value.text);
  if (select.textContent !== texts.join("")) {
    select.replaceChildren(...texts.map((text) => make("option", "", text)));
  }
  select.selectedIndex = entry.current;
  setText(find("small", element), entry.values[entry.current]?.note ?? "");
}

/** @type {(element: Element, drawing: Drawing | null) => void} */
function drawInto(element, drawing) {
  element.replaceChildren(...(drawing === null ? [] : [drawingElement(drawing)]));
}

/** @type {(entry: Element | undefined) => HTMLElement | null} */
function controlIn(entry) {
  return entry instanceof HTMLButtonElement ? entry : (entry?.querySelector("select") ?? null);
}
