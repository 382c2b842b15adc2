// The board's places, with their counts and marks. A seat's own pits are buttons.

import { find, make, opponent, PLAYERS, setAttribute, setText } from "./dom.js";
import { PebblePainter } from "./pebbles.js";
import { marksOf } from "./shows.js";

/** @typedef {{ element: HTMLElement, owner: Player, isStore: boolean }} ShownPlace */

const board = find("#board");

/** What the elements were made for. */
let shape = "";
/** @type {ShownPlace[]} */
let places = [];
/** @type {PebblePainter | null} */
let painter = null;

/** @type {(redraw: () => void) => void} */
export function followBoardSize(redraw) {
  const observer = new ResizeObserver(() => {
    painter?.measure();
    redraw();
  });
  observer.observe(board);
}

/** @type {() => boolean} */
export function arePebblesRolling() {
  return painter?.isSettled === false;
}

/**
 * Gives what is to be seen in each store, which a show may not have filled yet.
 * @type {(frame: Frame) => Both<number>}
 */
export function drawBoard(frame) {
  const { scene } = frame;
  const wanted = [scene.board.style, scene.board.width, scene.board.near, scene.seat].join();
  if (shape !== wanted) {
    shape = wanted;
    build(frame);
  }
  const running = frame.shows[0];
  const counts = painter?.paint(scene.board.pebbles, running) ?? [];
  const { lit, newTuzdyks } = marksOf(running);
  const tuzdyks = [...(running?.show.before ?? scene.board.pebbles).tuzdyks, ...newTuzdyks];
  for (const [place, { element }] of places.entries()) {
    const count = counts[place] ?? 0;
    setText(find(".count", element), count > 0 ? String(count) : "");
    setText(find(".aloud", element), scene.board.labels[place] ?? "");
    element.classList.toggle("tuzdyk", tuzdyks.includes(place));
    element.classList.toggle("last", running === undefined && scene.board.lastMove === place);
    element.classList.toggle("lit", Boolean(running?.show.player) && lit.includes(place));
    markChoice(element, place, frame);
  }
  for (const [index, player] of PLAYERS.entries()) {
    setAttribute(find(`.row.${player}`, board), "aria-label", scene.players[index]?.name ?? "");
  }
  board.dataset.chooser = running?.show.player ?? scene.board.mover ?? "";
  return [counts.at(-2) ?? 0, counts.at(-1) ?? 0];
}

/** @type {(element: HTMLElement, place: PlaceIndex, frame: Frame) => void} */
function markChoice(element, place, { scene, shows, choice, mayChoose }) {
  // This page may have moved the highlight, and the program not have answered yet.
  const own = choice?.isOwn ? choice.options[choice.highlight ?? -1]?.place : undefined;
  const highlight = shows.length > 0 ? null : (own ?? scene.board.highlight);
  const ring = highlight !== null && highlight === scene.board.highlight ? scene.board.ring : null;
  const option = choice?.options.findIndex((option) => option.place === place) ?? -1;
  const isLegal = option >= 0;
  element.dataset.option = isLegal ? String(option) : "";
  element.classList.toggle("legal", isLegal);
  element.classList.toggle("highlight", place === highlight);
  element.classList.toggle("ring", ring?.place === place);
  const gain = ring?.labelPlace === place ? ring.label : null;
  setText(find(".gain", element), gain ?? "");
  if (element instanceof HTMLButtonElement) {
    setAttribute(element, "aria-disabled", !(isLegal && mayChoose));
  }
}

/** @type {(frame: Frame) => void} */
function build({ scene }) {
  const { style, width, near } = scene.board;
  const pits = PLAYERS.flatMap((owner) =>
    Array.from({ length: width }, (_, index) => makePit(owner, index + 1, owner === scene.seat)),
  );
  places = [...pits, ...PLAYERS.map(makeStore)];

  const canvas = make("canvas");
  setAttribute(canvas, "aria-hidden", true);
  board.className = style === "trough" ? "cups trough" : style;
  document.body.dataset.style = style;
  board.replaceChildren(...side(near, "near"), ...side(opponent(near), "far"), canvas);
  board.hidden = false;
  const hollows = places.map(({ element, owner, isStore }) => {
    return { element: find(".hollow", element), isStore, isNear: owner === near };
  });
  painter = new PebblePainter(canvas, style, hollows);
  painter.measure();
}

/**
 * A player's row and store.
 * @type {(player: Player, edge: "near" | "far") => HTMLElement[]}
 */
function side(player, edge) {
  const own = places.filter((place) => place.owner === player);
  const row = make("div", `row ${player}`);
  setAttribute(row, "role", "group");
  row.append(...own.filter((place) => !place.isStore).map((pit) => pit.element));
  const elements = [row, ...own.filter((place) => place.isStore).map((store) => store.element)];
  for (const element of elements) {
    element.classList.add(edge);
  }
  return elements;
}

/** @type {(owner: Player, number: number, isOwn: boolean) => ShownPlace} */
function makePit(owner, number, isOwn) {
  const parts = withLabel(make("span", "number", String(number)), makeHollow(), make("span", "count"));
  return { element: make(isOwn ? "button" : "div", "pit", ...parts), owner, isStore: false };
}

/** @type {(owner: Player) => ShownPlace} */
function makeStore(owner) {
  const parts = withLabel(make("span", "count"), makeHollow());
  return { element: make("div", `store ${owner}`, ...parts), owner, isStore: true };
}

/** @type {() => HTMLElement} */
function makeHollow() {
  return make("span", "hollow", make("span", "gain"));
}

/**
 * A screen reader gets the label, in place of the bare numbers.
 * @type {(...parts: HTMLElement[]) => HTMLElement[]}
 */
function withLabel(...parts) {
  for (const part of parts) {
    setAttribute(part, "aria-hidden", true);
  }
  return [make("span", "aloud"), ...parts];
}
