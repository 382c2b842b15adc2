// The die and the cards: as they are offered, and as they fall. They lie in their player's panel, and
// on that player's own page in place of the three buttons.

import { changeDetector, find, make, setAttribute, setText, signed, wantsStillness } from "./dom.js";
import { between } from "./flights.js";
import { eased, mix, progress } from "./shows.js";

const TUMBLES = 2;
const BOUNCES = 3;

/** How the cube is turned to show each value: degrees about its x and y axes. */
const FACES = new Map([
  [3, [0, 0]],
  [-3, [0, 180]],
  [1, [0, 90]],
  [-1, [0, -90]],
  [2, [90, 0]],
  [-2, [-90, 0]],
]);

const sheet = find("#chance");
const title = find("#chance-title");
const die = find("#die");
const number = find("#die-number");
const options = find("#chance-options");
const haveOptionsChanged = changeDetector();

for (const [value, [x = 0, y = 0]] of FACES) {
  const face = make("span", value > 0 ? "good" : "bad", signed(value));
  face.style.transform = `rotateY(${-y}deg) rotateX(${-x}deg) translateZ(1em)`;
  die.append(face);
}

/** @type {(frame: Frame) => void} */
export function drawChance(frame) {
  const running = frame.shows[0];
  const subject = running?.show.subject;
  const offer = frame.choice?.kind === "move" ? null : frame.choice;
  const kind = offer?.kind ?? subject?.kind;
  const player = offer?.player ?? running?.show.player;
  const { game, menu, seat } = frame.scene;
  sheet.hidden = (kind !== "die" && kind !== "cards") || game.pause !== null || menu !== null;
  sheet.className = player ?? "";
  const home = player === seat && game.plays ? find("main") : document.querySelector(`.panel.${player}`);
  if (!sheet.hidden && sheet.parentElement !== home) {
    home?.append(sheet);
  }
  die.hidden = kind !== "die";
  if (offer) {
    drawOffer(offer, frame);
  } else if (running && subject?.kind === "die") {
    drawThrow(subject, running.second, frame.scene.times);
  } else if (running && subject?.kind === "cards") {
    drawCards(subject, running.second, frame.scene.times);
  }
  drawTravellingNumber(frame);
}

/**
 * What is at stake, and then what has come of it once that is to be seen.
 * @type {(frame: Frame) => string | null}
 */
export function chanceCaption({ scene: { times, words }, choice, shows: [running] }) {
  const subject = running?.show.subject;
  if (running && subject && subject.kind !== "pebbles") {
    const isSeen = wantsStillness() || running.second >= (subject.kind === "die" ? times.dieRests : times.cardSeen);
    return isSeen ? subject.caption : null;
  }
  return choice?.kind === "die" ? (words.labels["offer-die-stakes"] ?? null) : null;
}

/**
 * It leaves the die, and the score changes as it arrives.
 * @type {(frame: Frame) => void}
 */
function drawTravellingNumber({ scene, shows: [running] }) {
  const subject = running?.show.subject;
  const done = progress(running?.second ?? 0, scene.times.numberLeaves, scene.times.numberArrives);
  number.hidden = subject?.kind !== "die" || done === 0 || done === 1 || sheet.hidden || wantsStillness();
  if (number.hidden || subject?.kind !== "die") {
    return;
  }
  const score = find(`.panel.${running?.show.player} .score b`);
  const { x, y } = between(middleOf(die), middleOf(score), eased(done));
  setText(number, signed(subject.value));
  number.className = subject.value > 0 ? "good" : "bad";
  number.style.transform = `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${mix(1, 0.6, done)})`;
}

/** @type {(element: Element) => { x: number, y: number }} */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * From a pack in the middle, one after another.
 * @type {(times: ChanceTimes) => void}
 */
function deal(times) {
  const pack = middleOf(options);
  for (const [index, card] of [...options.children].entries()) {
    const inPack = `translateX(${pack.x - middleOf(card).x}px) rotate(${7 * (index - 1.2)}deg)`;
    card.animate([{ transform: inPack }, { transform: "none" }], {
      id: "deal",
      delay: 1000 * (times.firstCardDealt + index * times.betweenCards),
      duration: 1000 * times.cardOnItsWay,
      easing: "ease-out",
      fill: "backwards",
    });
  }
}

/** @type {(offer: PageChoice, frame: Frame) => void} */
function drawOffer(offer, { scene, mayChoose }) {
  setText(title, scene.game.status);
  die.style.transform = "rotateX(-28deg) rotateY(35deg)";
  const labels = offer.options.map((option) => option.label ?? "");
  if (haveOptionsChanged(labels.join())) {
    options.replaceChildren(...labels.map((label) => makeOption(offer, label)));
    if (offer.kind === "cards" && !wantsStillness()) {
      deal(scene.times);
    }
  }
  for (const [index, button] of [...options.children].entries()) {
    setAttribute(button, "data-option", index);
    setAttribute(button, "aria-disabled", !mayChoose);
    button.classList.toggle("highlight", index === offer.highlight);
  }
}

/** @type {(offer: PageChoice, label: string) => HTMLElement} */
function makeOption(offer, label) {
  if (offer.kind === "die") {
    return make("button", "", label);
  }
  const card = make("button", "playing-card", make("span", "back"));
  setAttribute(card, "aria-label", label);
  return card;
}

/** @type {(thrown: DieShown, second: number, times: ChanceTimes) => void} */
function drawThrow(thrown, second, times) {
  const done = wantsStillness() ? 1 : progress(second, 0, times.dieRests);
  if (haveOptionsChanged("")) {
    options.replaceChildren();
  }
  const [x = 0, y = 0] = FACES.get(thrown.value) ?? [];
  const spin = 360 * TUMBLES * (1 - done) ** 3;
  const height = Math.abs(Math.sin(BOUNCES * Math.PI * done)) * (1 - done) ** 2;
  const tilt = "rotateX(-12deg) rotateY(13deg)";
  die.style.transform = `translateY(${-0.5 * height}em) ${tilt} rotateX(${x + spin}deg) rotateY(${y + spin}deg)`;
}

/** @type {(face: CardFace | null) => HTMLElement} */
function makeCard(face) {
  const front = face ? [make("span", `face ${face.card}`, face.sign)] : [];
  return make("div", "playing-card", make("span", "back"), ...front);
}

/** @type {(drawn: CardShown, second: number, times: ChanceTimes) => void} */
function drawCards(drawn, second, times) {
  if (haveOptionsChanged(drawn)) {
    options.replaceChildren(...drawn.cards.map(makeCard));
  }
  const turned = wantsStillness() ? 1 : eased(progress(second, 0, times.cardSeen));
  const othersTurned = progress(second, times.othersTurn, times.othersSeen);
  for (const [index, card] of options.querySelectorAll("div").entries()) {
    const isPicked = index === drawn.picked;
    const share = isPicked ? turned : eased(wantsStillness() ? Math.floor(othersTurned) : othersTurned);
    card.classList.toggle("picked", isPicked);
    card.style.transform = `rotateY(${drawn.cards[index] ? 180 * share : 0}deg) scale(${isPicked ? 1 : mix(1, 0.8, share)})`;
  }
}
