// Each player's name, score and clock.

import { find, of, opponent, setAttribute, setText, signed } from "./dom.js";
import { drawingElement } from "./drawing.js";

export const LAST_SECONDS = 10;
/** A longer one is written smaller. */
const LONGEST_USUAL_NAME = 14;

const nearPanel = find("#near-panel");
const farPanel = find("#far-panel");
const template = /** @type {HTMLTemplateElement} */ (find("#panel"));
nearPanel.append(template.content.cloneNode(true));
farPanel.append(template.content.cloneNode(true));

/** @type {(frame: Frame, storesSeen: Both<number>) => void} */
export function drawPanels(frame, storesSeen) {
  const { near } = frame.scene.board;
  drawPanel(nearPanel, near, frame, storesSeen);
  drawPanel(farPanel, opponent(near), frame, storesSeen);
}

/**
 * On the running clock.
 * @type {(frame: Frame) => number | null}
 */
export function secondsLeft({ scene, clockTime }) {
  const clock = scene.choice?.clock;
  if (!clock) {
    return null;
  }
  return "expires" in clock ? Math.max(0, clock.expires - clockTime) : clock.stoppedAt;
}

/**
 * Rounded up, so that 0:00 means out of time.
 * @type {(left: number) => string}
 */
export function clockText(left) {
  const seconds = Math.ceil(left - 0.001);
  return `${Math.floor(seconds / 60)}:${String(Math.abs(seconds) % 60).padStart(2, "0")}`;
}

/** @type {(panel: HTMLElement, player: Player, frame: Frame, storesSeen: Both<number>) => void} */
function drawPanel(panel, player, frame, storesSeen) {
  const about = of(frame.scene.players, player);
  const actor = frame.shows[0]?.show.player ?? frame.choice?.player ?? frame.scene.board.mover;
  panel.hidden = false;
  panel.className = `panel ${player} ${actor === player ? "acting" : ""}`;
  setAttribute(panel, "aria-label", about.name);
  setText(find(".name", panel), about.name);
  find("h2", panel).classList.toggle("long", about.name.length > LONGEST_USUAL_NAME);
  setText(find(".note", panel), about.note);
  drawFace(find(".portrait", panel), about);
  drawScore(panel, player, frame, storesSeen);

  const card = isCardToCome(frame, player) ? null : about.card;
  setText(find(".prompt", panel), card ?? "");
  drawClock(find(".clock", panel), player, frame);
}

/** @type {(place: HTMLElement, player: PagePlayer) => void} */
function drawFace(place, { face, note }) {
  const level = face === null ? "" : note;
  if (place.dataset.level !== level) {
    place.dataset.level = level;
    place.replaceChildren(...(face === null ? [] : [drawingElement(face)]));
  }
}

/**
 * Against the score that ends the game. Where none does, the lead stands against what is left.
 * @type {(panel: HTMLElement, player: Player, frame: Frame, storesSeen: Both<number>) => void}
 */
function drawScore(panel, player, frame, storesSeen) {
  const { board, game, players, words } = frame.scene;
  const diceOf = (/** @type {Player} */ owner) => of(players, owner).dice - diceToCome(frame, owner);
  const scoreOf = (/** @type {Player} */ owner) => of(storesSeen, owner) + diceOf(owner);
  const score = scoreOf(player);
  const lead = score - scoreOf(opponent(player));
  const left = board.pebbles.counts.reduce((sum, count) => sum + count) - storesSeen[0] - storesSeen[1];
  const parts = [words.ahead.replace("#", String(lead)), words.left.replace("#", String(left))];
  const leadText = lead > 0 ? parts.slice(0, left > 0 ? 2 : 1).join(", ") : "";
  const share = game.endingScore === null ? lead / Math.max(left, 1) : score / game.endingScore;
  setText(find(".score b", panel), String(score).replace("-", "−"));
  setText(find(".goal", panel), game.endingScore === null ? leadText : `/ ${game.endingScore}`);
  setText(find(".dice", panel), diceOf(player) !== 0 ? `${words.labels["page-dice"]} ${signed(diceOf(player))}` : "");
  panel.style.setProperty("--score", String(Math.max(0, Math.min(1, share))));
}

/** @type {(clock: HTMLElement, player: Player, frame: Frame) => void} */
function drawClock(clock, player, frame) {
  const { choice, players } = frame.scene;
  const running = choice?.player === player ? secondsLeft(frame) : null;
  const left = running ?? of(players, player).moveTime;
  clock.hidden = left === null;
  setText(clock, clockText(left ?? 0));
  const share = running === null ? 1 : Math.ceil(running) / (choice?.clock?.allowance ?? 1);
  clock.style.setProperty("--left", String(Math.min(1, share)));
  clock.classList.toggle("hurry", running !== null && running <= LAST_SECONDS);
}

/**
 * What dice will add whose numbers have yet to reach the score.
 * @type {(frame: Frame, player: Player) => number}
 */
function diceToCome(frame, player) {
  let sum = 0;
  for (const { show, second } of frame.shows) {
    if (show.player === player && show.subject.kind === "die" && second < frame.scene.times.numberArrives) {
      sum += show.subject.value;
    }
  }
  return sum;
}

/** @type {(frame: Frame, player: Player) => boolean} */
function isCardToCome(frame, player) {
  return frame.shows.some(
    ({ show, second }) =>
      show.player === player && show.subject.kind === "cards" && second < frame.scene.times.cardSeen,
  );
}
