// The last result, the list of moves, and the code for more watchers.

import { changeDetector, find, make, of, PLAYERS, setAttribute, setText } from "./dom.js";

const sidebar = find("#sidebar");
const result = find("#result");
const moves = find("#moves");
const code = find("#code");

const hasResultChanged = changeDetector();
const haveMovesChanged = changeDetector();

// It scrolls, so the keyboard has to reach it.
moves.tabIndex = 0;
new ResizeObserver(showLastMove).observe(moves);

/** @type {(frame: Frame) => void} */
export function drawSidebar(frame) {
  const { scene } = frame;
  sidebar.hidden = false;
  const isBeingShown = scene.game.occasion === "gameOver" && frame.shows.length > 0;
  result.hidden = scene.result === null || scene.menu !== null || isBeingShown;
  document.body.classList.toggle("after-game", !result.hidden);
  if (hasResultChanged(scene.result) && scene.result !== null) {
    drawResult(scene.result);
  }
  if (haveMovesChanged(scene.moves)) {
    moves.replaceChildren(...listed(scene.moves));
    showLastMove();
  }
  drawCode(scene);
}

/** @type {() => void} */
function showLastMove() {
  moves.scrollTo(moves.scrollWidth, moves.scrollHeight);
}

/** @type {(last: LastResult) => void} */
function drawResult(last) {
  const title = find("#result-title");
  title.className = last.winner ?? "";
  setText(title, last.title);
  setText(find("#result-reason"), last.reason);
  setText(find("#result-tally"), last.tally);
  const scores = PLAYERS.map((player) => {
    const score = String(of(last.scores, player)).replace("-", "−");
    return make("span", player, make("span", "", of(last.names, player)), " ", make("b", "", score), " ");
  });
  find("#result-scores").replaceChildren(...scores);
}

/**
 * An item for each move number, as in a record. With extra moves, one may be long.
 * @type {(all: ListedMove[]) => HTMLElement[]}
 */
function listed(all) {
  /** @type {Map<number, HTMLElement>} */
  const items = new Map();
  for (const { number, player, text } of all) {
    const item = items.get(number) ?? make("li", "", make("span", "move-number", `${number}.`));
    item.append(" ", make("span", player, text));
    items.set(number, item);
  }
  return [...items.values()];
}

/** @type {(scene: TimedScene) => void} */
function drawCode(scene) {
  code.hidden = scene.code === null || scene.seat !== null;
  if (scene.code !== null) {
    setAttribute(find("svg", code), "viewBox", `0 0 ${scene.code.side} ${scene.code.side}`);
    setAttribute(find("path", code), "d", scene.code.path);
    setText(find("#code-url"), scene.code.url);
  }
}
