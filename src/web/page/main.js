// Keeps the scene that the program sends, and draws the page from it. It knows no rule of any game.

import { arePebblesRolling, drawBoard, followBoardSize } from "./board.js";
import { chanceCaption, drawChance } from "./chance.js";
import { Connection } from "./connection.js";
import { Controls } from "./controls.js";
import { changeDetector, find, of, setAttribute, setText, storage } from "./dom.js";
import { drawMenu, moveOnAfterChoice } from "./menu.js";
import { drawPanels, secondsLeft } from "./panels.js";
import { Restraint } from "./restraint.js";
import { marksOf, showsAt } from "./shows.js";
import { drawSidebar } from "./sidebar.js";
import { announce } from "./speech.js";

/** For before the program has sent any words. */
const OFFLINE = "Байланыс жоқ · Нет связи · No connection";

/** These are in milliseconds. With nothing heard for so long, the program is not charging the clock. */
const LONGEST_USUAL_GAP = 1500;
const TIME_TO_READ = 8000;
/** In seconds. With less on the clock, to hold a move back would do more harm than to let one slip. */
const SHORT_OF_TIME = 2;

/** A longer one is written smaller. */
const LONGEST_USUAL_HEADLINE = 24;

const languages = /** @type {HTMLSelectElement} */ (find("#language"));
const haveWordsChanged = changeDetector();
const hasEndOfShowsChanged = changeDetector();

/** @type {TimedScene | null} */
let scene = null;
/** By `performance.now()`. */
let receivedAt = 0;
/** @type {PageShow[] | null} */
let skippedShows = null;
/** How far the shows have come, on the stopwatch. */
let showTime = 0;
/** Runs while the page says that a tap was not played. */
let notPlayedTimer = 0;
let nextFrame = 0;
let nextTick = 0;

const connection = new Connection(preferredLanguage(), { onScene, onRefusedChoice, onChange: redraw });
const restraint = new Restraint(redraw);
const controls = new Controls(connection, restraint, { frame: presentFrame, redraw, skipShows });
followBoardSize(redraw);
languages.addEventListener("change", () => {
  connection.speak(languages.value);
  storage()?.setItem("language", languages.value);
});

/** @type {(changes: SceneChanges) => void} */
function onScene(changes) {
  const coverBefore = coverOfBoard();
  scene = /** @type {TimedScene} */ ({ ...scene, ...changes });
  receivedAt = performance.now();
  const frame = presentFrame();
  const isShortOfTime = scene.menu === null && frame !== null && (secondsLeft(frame) ?? Infinity) <= SHORT_OF_TIME;
  if (coverOfBoard() !== coverBefore && scene.seat !== null && scene.game.isSurprised && !isShortOfTime) {
    restraint.noteSurprise();
  }
  redraw();
}

/**
 * The id of the dialog, or else whether the cloth lies there.
 * @type {() => number | boolean}
 */
function coverOfBoard() {
  return scene?.menu?.id ?? Boolean(scene?.game.pause);
}

/** @type {() => void} */
function onRefusedChoice() {
  clearTimeout(notPlayedTimer);
  notPlayedTimer = setTimeout(() => {
    notPlayedTimer = 0;
    redraw();
  }, TIME_TO_READ);
}

/**
 * A game in a terminal ends its program, and its result stays as it is.
 * @type {() => boolean}
 */
function hasEnded() {
  return connection.line === "ended" && scene?.game.occasion === "gameOver";
}

/** @type {() => boolean} */
function isOffline() {
  return connection.line !== "online" && !hasEnded();
}

/**
 * The id of its words, or nothing.
 * @type {() => string}
 */
function trouble() {
  if (isOffline()) {
    const ofChoice = connection.isChoosing ? "page-choice-waits" : "page-offline";
    return connection.isLeaving ? "page-leaving" : ofChoice;
  }
  if (connection.lostSeat !== null) {
    return connection.lostSeat === "left" ? "page-left-seat" : "page-withdrawn";
  }
  if (notPlayedTimer !== 0) {
    return "page-not-played";
  }
  return scene?.seat && !scene.game.plays && scene.game.occasion === "game" ? "page-computers-side" : "";
}

/** @type {() => void} */
function drawTrouble() {
  setText(find("#trouble"), scene?.words.labels[trouble()] ?? (isOffline() ? OFFLINE : ""));
}

/**
 * A game in a terminal does not wait for its shows, so only the page can cut them short.
 * @type {() => void}
 */
function skipShows() {
  if (scene?.choice) {
    skippedShows = scene.shows;
  }
}

/** @type {() => Frame | null} */
function presentFrame() {
  if (scene === null) {
    return null;
  }
  const isPaused = scene.game.isStopped;
  const unheard = performance.now() - receivedAt;
  const time = scene.time + (isPaused ? 0 : unheard / 1000);
  const clockTime = unheard < LONGEST_USUAL_GAP ? time : scene.time;
  // A late message has an old time. If it wound a show back, a tap on a pit would hurry and not choose.
  showTime = hasEndOfShowsChanged(scene.shows.at(-1)?.end) ? time : Math.max(showTime, time);
  const shows = scene.shows === skippedShows ? [] : showsAt(scene, showTime);
  const choice = shows.length === 0 && scene.choice !== null ? controls.aimed(scene.choice) : null;
  const isReady = !isPaused && scene.menu === null && !isOffline() && !connection.isChoosing && !restraint.holdsBack;
  return { scene, clockTime, hasEnded: hasEnded(), shows, choice, mayChoose: isReady && choice?.isOwn === true };
}

/** @type {() => void} */
function redraw() {
  drawTrouble();
  const frame = presentFrame();
  if (frame === null) {
    return;
  }
  const status = statusOf(frame);
  drawWords(frame.scene);
  drawText(frame, status);
  drawCloth(frame.scene);
  drawPanels(frame, drawBoard(frame));
  drawChance(frame);
  drawSidebar(frame);
  drawMenu(frame, (request, kind) => controls.sendFromMenu(request, kind), restraint.holdsBack);
  if (!connection.isPicking) {
    moveOnAfterChoice(frame.scene.menu);
  }
  announce(frame, status);
  controls.draw(frame);
  planNextDrawing(frame);
}

/**
 * At rest, only the clock needs the page drawn again.
 * @type {(frame: Frame) => void}
 */
function planNextDrawing(frame) {
  cancelAnimationFrame(nextFrame);
  clearTimeout(nextTick);
  if (frame.scene.game.isStopped) {
    return;
  }
  if (frame.shows.length > 0 || arePebblesRolling()) {
    nextFrame = requestAnimationFrame(redraw);
  }
  const left = secondsLeft(frame);
  const untilStandstill = receivedAt + LONGEST_USUAL_GAP - performance.now();
  if (left !== null && untilStandstill > 0) {
    nextTick = setTimeout(redraw, Math.min(1000 * (left % 1 || 1), untilStandstill + 1));
  }
}

/** @type {(frame: Frame) => string} */
function statusOf({ scene: { game }, shows }) {
  const isBeingShown = shows.length > 0 && (game.occasion === "game" || game.occasion === "gameOver");
  return game.pause?.[0] ?? (isBeingShown ? "" : game.status);
}

/** @type {(frame: Frame, status: string) => void} */
function drawText(frame, status) {
  const { scene, choice, shows } = frame;
  const { game } = scene;
  setText(find("#title"), game.title);
  setText(find("title"), status === "" ? game.title : `${status} · ${game.title}`);
  const shown = status === "" ? shows[0]?.show.player : null;
  const actor = game.pause === null ? (shown ?? choice?.player ?? scene.board.mover) : null;
  const headline = status === "" && actor ? of(scene.players, actor).name : status;
  setText(find("#status"), headline);
  setAttribute(find("#status"), "class", `${actor ?? ""} ${headline.length > LONGEST_USUAL_HEADLINE ? "long" : ""}`);
  setText(find("#turn"), game.turn);

  const advice = restraint.isIgnoringDrumming ? scene.words.labels["notice-drumming"] : null;
  const isShowing = shows.length > 0 && !game.isStopped;
  const ofPlay = isShowing
    ? (marksOf(shows[0]).caption ?? chanceCaption(frame))
    : (advice ?? game.caption ?? chanceCaption(frame));
  const ofPause = game.isUnderCloth || scene.menu !== null ? null : game.pause?.slice(1).join(" ");
  setText(find("#caption"), (game.pause === null ? ofPlay : ofPause) ?? "");

  document.body.className = scene.seat === null ? "" : `seated ${scene.seat}`;
  document.body.classList.toggle("in-menu", scene.menu?.isBesideBoard === false);
  document.body.classList.toggle("beside-board", scene.menu?.isBesideBoard === true);
  document.body.classList.toggle("game-over", game.occasion === "gameOver");
  document.body.classList.toggle("won", game.celebrated !== null && shows.length === 0);
  find("#sidebar").className = game.celebrated ?? "";
}

/**
 * As in the window, a pause with a clock gives no free thinking time. Nor should a board look live that is not.
 * @type {(scene: TimedScene) => void}
 */
function drawCloth({ game, menu, words }) {
  const isCutOff = isOffline() && game.occasion === "game";
  const pause = game.isUnderCloth ? game.pause : null;
  const [reason, ...advice] = (isCutOff ? [words.labels["page-offline"]] : pause) ?? [];
  setText(find("#cloth h2"), reason ?? "…");
  setText(find("#cloth p"), advice.join(" "));
  find("#cloth").hidden = reason === undefined || menu?.isBesideBoard === false;
  find("#board").inert = reason !== undefined || menu?.isBesideBoard === false;
}

/** @type {(scene: TimedScene) => void} */
function drawWords({ words }) {
  if (!haveWordsChanged(words)) {
    return;
  }
  document.documentElement.lang = words.language;
  languages.value = words.language;
  for (const element of document.querySelectorAll("[data-text]")) {
    setText(element, words.labels[element.getAttribute("data-text") ?? ""] ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    setAttribute(element, "aria-label", words.labels[element.getAttribute("data-label") ?? ""] ?? "");
  }
}

/**
 * Many browsers say English only because nobody has told them better, so those get the window's.
 * @type {() => string}
 */
function preferredLanguage() {
  const ofBrowser = navigator.language.slice(0, 2);
  return storage()?.getItem("language") ?? (ofBrowser === "en" ? "window" : ofBrowser);
}
