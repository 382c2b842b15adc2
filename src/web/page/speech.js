// What a screen reader is told.

import { changeDetector, find, make, of, opponent } from "./dom.js";
import { clockText, LAST_SECONDS, secondsLeft } from "./panels.js";

const MOST_LINES = 12;

const log = find("#speech");
const hasStatusChanged = changeDetector();
const hasMenuChanged = changeDetector();
const hasCaptionChanged = changeDetector();
const hasHurryChanged = changeDetector();
/** @type {number | null} */
let newsCount = null;

/** @type {(frame: Frame, status: string) => void} */
export function announce(frame, status) {
  const { news, game, choice, menu } = frame.scene;
  const unheard = news.count - (newsCount ?? news.count);
  newsCount = news.count;
  if (unheard > 0) {
    news.latest.slice(-unheard).forEach(say);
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
  const isOwnClock = choice !== null && choice.player === frame.scene.seat;
  const isHurry = isOwnClock && (secondsLeft(frame) ?? Number.POSITIVE_INFINITY) <= LAST_SECONDS;
  if (hasHurryChanged(isHurry) && isHurry) {
    say(timeLeft(frame));
  }
}

/** @type {(frame: Frame) => void} */
export function readBoard(frame) {
  const { players, game } = frame.scene;
  const rows = [frame.near, opponent(frame.near)].map((player) => of(players, player).reading);
  say(game.pause ?? [...rows, `${game.aim}.`, timeLeft(frame)].join(" "));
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
