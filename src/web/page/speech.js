// What a screen reader is told.

import { changeDetector, find, make, of, opponent } from "./dom.js";
import { clockText, LAST_SECONDS, secondsLeft } from "./panels.js";

const MOST_LINES = 12;

const log = find("#speech");
const hasStatusChanged = changeDetector();
const hasMenuChanged = changeDetector();
const hasCaptionChanged = changeDetector();
const hasHurryChanged = changeDetector();
const hasSideChanged = changeDetector();
const hasEndChanged = changeDetector();
/** @type {SpokenNews | null} */
let heard = null;

/** @type {(frame: Frame, status: string) => void} */
export function announce(frame, status) {
  const { news, game, choice, menu } = frame.scene;
  announceNews(frame.scene);
  if (hasEndChanged(news.end)) {
    say(news.end ?? "");
  }
  const side = game.occasion === "game" ? game.side : null;
  if (hasSideChanged(side)) {
    say(side ?? "");
  }
  const step = frame.choice?.options[0]?.act.step;
  if (hasStatusChanged(`${step} ${status}`)) {
    say(status);
  }
  if (hasMenuChanged(menu?.id) && menu !== null && menu.title !== status) {
    say(menu.title);
  }
  if (hasCaptionChanged(game.caption)) {
    say(game.caption ?? "");
  }
  const isOwnClock = choice?.isOwn === true;
  const isHurry = isOwnClock && (secondsLeft(frame) ?? Number.POSITIVE_INFINITY) <= LAST_SECONDS;
  if (hasHurryChanged(isHurry) && isHurry) {
    say(timeLeft(frame));
  }
}

/** @type {(scene: TimedScene) => void} */
function announceNews({ news, game, words }) {
  const isGame = game.occasion === "game" || game.occasion === "gameOver";
  const unheard = news.count - (heard?.count ?? news.count);
  if (heard !== null && heard.game !== news.game) {
    say(isGame ? news.start : "");
  } else if (unheard > 0) {
    news.latest.slice(-unheard).forEach(say);
  } else if (unheard < 0 && isGame) {
    say(words.labels["page-taken-back"] ?? "");
  }
  heard = news;
}

/** @type {(frame: Frame) => void} */
export function readBoard(frame) {
  const { players, game, board, news } = frame.scene;
  const rows = [board.near, opponent(board.near)].map((player) => of(players, player).reading);
  const sentences = news.end === null ? [...rows, `${game.aim}.`, timeLeft(frame)] : [news.end, ...rows];
  say((game.pause ?? sentences).join(" "));
}

/** @type {(text: string) => void} */
export function say(text) {
  if (text === "") {
    return;
  }
  log.append(make("p", "", text));
  if (log.childElementCount > MOST_LINES) {
    log.firstElementChild?.remove();
  }
}

/** @type {(frame: Frame) => string} */
function timeLeft(frame) {
  const left = secondsLeft(frame);
  return left === null ? "" : `${frame.scene.words.labels["page-time-left"]}: ${clockText(left)}`;
}
