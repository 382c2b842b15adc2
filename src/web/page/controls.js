// What a seat's player does: taps, the three buttons, and keys.

import { changeDetector, find, setAttribute, setText } from "./dom.js";
import { enterInMenu, stepInMenu } from "./menu.js";
import { readBoard, say } from "./speech.js";

/**
 * @import { Connection } from "./connection.js"
 * @import { Restraint } from "./restraint.js"
 * @typedef {{ frame(): Frame | null, redraw(): void, skipShows(): void }} Table
 */

/** In milliseconds. For so long a highlight that was moved here outranks the program's, which may be behind. */
const TIME_FOR_ECHO = 1000;

const stage = find("#stage");
const tray = find("#chance");
const asking = find("#asking");
const buttons = find("#controls");
const enterButton = find("#enter");
const leaveButton = find("#leave");
const menuButton = find("#open-menu");

export class Controls {
  #connection;
  #table;
  #restraint;
  /** @type {{ act: ActJson, index: number } | null} */
  #aim = null;
  #aimTimer = 0;
  /**
   * The dialog in which Leave has been tapped once.
   * @type {number | null}
   */
  #leavingFrom = null;
  #hasHighlightChanged = changeDetector();
  #hasHintChanged = changeDetector();

  /**
   * @param {Connection} connection
   * @param {Restraint} restraint
   * @param {Table} table
   */
  constructor(connection, restraint, table) {
    this.#restraint = restraint;
    this.#connection = connection;
    this.#table = table;
    find("#left").addEventListener("click", () => this.#step(-1));
    find("#right").addEventListener("click", () => this.#step(1));
    enterButton.addEventListener("click", () => this.#enter());
    menuButton.addEventListener("click", () => this.#toggleMenu());
    leaveButton.addEventListener("click", () => this.#leave());
    find("#read-board").addEventListener("click", () => this.#readBoard());
    for (const area of [stage, tray]) {
      area.addEventListener("click", (event) => this.#tap(event.target));
      area.addEventListener("focusin", (event) => this.#highlight(optionAt(event.target)));
    }
    for (const button of asking.querySelectorAll("button")) {
      button.addEventListener("click", () => this.#ask(button.dataset.aid));
    }
    addEventListener("keydown", (event) => this.#press(event));
  }

  /**
   * With the highlight where this page has just put it.
   * @type {(choice: PageChoice) => PageChoice}
   */
  aimed(choice) {
    const aim = this.#aim;
    const isSameChoice = aim !== null && aim.act.step === choice.options[0]?.act.step;
    if (!isSameChoice || aim.index === choice.highlight) {
      return choice;
    }
    return { ...choice, highlight: aim.index, hint: null };
  }

  /**
   * A field's value is always sent, since it shows already, and sending it twice does no harm.
   * @type {(request: PageRequest, kind?: DialogEntry["kind"]) => void}
   */
  sendFromMenu(request, kind = "button") {
    if (kind === "field") {
      this.#connection.request(request);
    } else if (!this.#restraint.holdsBack) {
      this.#connection.request(request);
      this.#rest();
    }
  }

  /** @type {(frame: Frame) => void} */
  draw(frame) {
    const { scene, choice, mayChoose } = frame;
    const hasSeat = !frame.hasEnded && scene.seat !== null;
    const hasGame = scene.game.plays && scene.game.occasion !== "gameOver";
    const isResult = scene.menu?.isBesideBoard === true && scene.game.occasion === "gameOver";
    buttons.hidden = !hasSeat || (scene.menu === null ? !hasGame : isResult);
    buttons.classList.toggle("replaced", !tray.hidden && tray.closest(".panel") === null);
    this.#drawAids(frame, hasSeat);
    menuButton.hidden = !hasSeat;
    const isLeaving = this.#leavingFrom === scene.menu?.id;
    setText(leaveButton, scene.words.labels[isLeaving ? "page-leave-again" : "page-leave"] ?? "");
    find("#keys").hidden = !hasSeat;
    document.body.toggleAttribute("data-resting", this.#restraint.holdsBack);

    const mayHurry = isShowRunning(frame);
    const usualLabel = scene.words.labels[mayHurry ? "hint-hurry" : "page-enter"] ?? "";
    setText(enterButton, choice?.hint ?? usualLabel);
    const mayPress = mayChoose || (scene.menu !== null && !this.#restraint.holdsBack);
    setAttribute(enterButton, "aria-disabled", !mayPress && !mayHurry);
    setAttribute(find("#left"), "aria-disabled", !mayPress);
    setAttribute(find("#right"), "aria-disabled", !mayPress);
    this.#followHighlight(mayChoose ? choice : null);
  }

  /** @type {(frame: Frame, hasSeat: boolean) => void} */
  #drawAids({ scene }, hasSeat) {
    asking.hidden = !hasSeat || scene.aids.length === 0;
    for (const button of asking.querySelectorAll("button")) {
      const offer = scene.aids.find(({ aid }) => aid === button.dataset.aid);
      button.hidden = offer === undefined;
      setText(button, offer?.label ?? "");
      setAttribute(button, "aria-disabled", this.#openAid(offer?.aid) === undefined);
    }
  }

  /** @type {(name: string | undefined) => Aid | undefined} */
  #openAid(name) {
    const frame = this.#table.frame();
    const isReady = frame?.choice && frame.scene.menu === null && !this.#restraint.holdsBack;
    return isReady ? frame.scene.aids.find(({ aid, isOffered }) => aid === name && isOffered)?.aid : undefined;
  }

  /** @type {(name: string | undefined) => void} */
  #ask(name) {
    const aid = this.#openAid(name);
    const step = this.#table.frame()?.scene.game.step;
    if (aid !== undefined && step !== undefined) {
      this.#connection.request({ ask: { step, aid } });
      // The focus then goes on with the highlight, and Enter plays the pit.
      find(`[data-aid="${aid}"]`).blur();
      this.#rest();
    }
  }

  /**
   * The focus goes with it, unless the player is at work elsewhere on the page.
   * @type {(choice: PageChoice | null) => void}
   */
  #followHighlight(choice) {
    const focused = document.activeElement;
    const isFocusFree = focused === document.body || stage.contains(focused) || tray.contains(focused);
    const hasMoved = this.#hasHighlightChanged(JSON.stringify(choice?.options[choice.highlight ?? 0]));
    if (hasMoved && choice !== null && isFocusFree) {
      find(choice.kind === "move" ? "#board .highlight" : "#chance .highlight").focus({ preventScroll: true });
    }
    const hint = choice?.hint ?? "";
    if (this.#hasHintChanged(hint) && choice?.kind === "move") {
      say(hint);
    }
  }

  /** @type {(event: KeyboardEvent) => void} */
  #press(event) {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isEnter = event.key === "Enter" || event.key === " ";
    const isSideways = event.key === "ArrowLeft" || event.key === "ArrowRight";
    // In a menu, left and right walk on from a list, and only up and down change it.
    const walksOn = isSideways && event.target instanceof Element && event.target.closest("#menu") !== null;
    if (isShortcut || (event.target instanceof HTMLSelectElement && event.key !== "Escape" && !walksOn)) {
      return;
    }
    if (event.repeat && !event.key.startsWith("Arrow") && event.key !== "Tab") {
      event.preventDefault();
    } else if (event.key === "Escape") {
      this.#toggleMenu();
    } else if (event.code === "KeyB") {
      this.#readBoard();
    } else if (event.code === "KeyH" || event.code === "KeyU") {
      this.#ask(event.code === "KeyH" ? "hint" : "undo");
    } else if (isSideways) {
      event.preventDefault();
      this.#step(event.key === "ArrowLeft" ? -1 : 1);
    } else if (/^[1-9]$/.test(event.key)) {
      this.#playPit(Number(event.key));
    } else if (isEnter && event.target === document.body) {
      this.#enter();
    }
  }

  /** @type {(target: EventTarget | null) => void} */
  #tap(target) {
    if (this.#mayHurry()) {
      this.#hurry();
    } else {
      this.#choose(optionAt(target));
    }
  }

  /** @type {() => void} */
  #enter() {
    if (this.#table.frame()?.scene.menu) {
      enterInMenu();
    } else if (this.#mayHurry()) {
      this.#hurry();
    } else {
      this.#choose(this.#openChoice()?.highlight ?? undefined);
    }
  }

  /** @type {(pit: number) => void} */
  #playPit(pit) {
    if (this.#mayHurry()) {
      this.#hurry();
      return;
    }
    const choice = this.#openChoice();
    if (choice?.kind !== "move") {
      return;
    }
    const index = choice.options.findIndex(({ act }) => act.pit === pit);
    if (index >= 0) {
      this.#choose(index);
    } else {
      say(document.querySelectorAll("button.pit .aloud")[pit - 1]?.textContent ?? "");
    }
  }

  /** @type {(direction: -1 | 1) => void} */
  #step(direction) {
    this.#restraint.noteAim();
    const choice = this.#openChoice();
    if (this.#table.frame()?.scene.menu) {
      if (!this.#restraint.isSurprised) {
        stepInMenu(direction);
      }
    } else if (this.#mayHurry()) {
      this.#hurry();
    } else if (choice !== null) {
      const count = choice.options.length;
      this.#highlight(((choice.highlight ?? 0) + direction + count) % count);
    }
  }

  /**
   * A press during a show hurries it and does nothing else.
   * @type {() => boolean}
   */
  #mayHurry() {
    const frame = this.#table.frame();
    return frame?.scene.game.plays === true && isShowRunning(frame);
  }

  /** @type {() => void} */
  #hurry() {
    this.#connection.request("hurry");
    this.#table.skipShows();
    this.#restraint.noteHurry();
    this.#table.redraw();
  }

  /**
   * The program is told, since it plays the highlight when time runs out.
   * @type {(index: number | undefined) => void}
   */
  #highlight(index = -1) {
    const choice = this.#openChoice();
    const act = choice?.options[index]?.act;
    if (act === undefined || index === choice?.highlight) {
      return;
    }
    this.#connection.request({ highlight: act });
    this.#aim = { act, index };
    clearTimeout(this.#aimTimer);
    this.#aimTimer = setTimeout(() => {
      this.#aim = null;
      this.#table.redraw();
    }, TIME_FOR_ECHO);
    this.#table.redraw();
  }

  /** @type {(index: number | undefined) => void} */
  #choose(index = -1) {
    const act = this.#openChoice()?.options[index]?.act;
    if (act !== undefined) {
      this.#connection.request({ choose: act });
      this.#rest();
    }
  }

  /** @type {() => void} */
  #toggleMenu() {
    const scene = this.#table.frame()?.scene;
    if (scene?.seat) {
      this.sendFromMenu(scene.menu === null ? "openMenu" : { back: scene.menu.id });
    }
  }

  /**
   * It cannot be undone, so it takes a second tap.
   * @type {() => void}
   */
  #leave() {
    const scene = this.#table.frame()?.scene;
    if (!scene?.menu || this.#restraint.holdsBack) {
      return;
    }
    if (this.#leavingFrom === scene.menu.id) {
      this.#connection.request("leave");
    } else {
      this.#leavingFrom = scene.menu.id;
      say(scene.words.labels["page-leave-again"] ?? "");
    }
    this.#rest();
  }

  /** @type {() => void} */
  #readBoard() {
    const frame = this.#table.frame();
    if (frame !== null) {
      readBoard(frame);
    }
  }

  /** @type {() => PageChoice | null} */
  #openChoice() {
    const frame = this.#table.frame();
    return frame?.mayChoose ? frame.choice : null;
  }

  /** @type {() => void} */
  #rest() {
    this.#restraint.noteChoice();
    this.#table.redraw();
  }
}

/** @type {(target: EventTarget | null) => number | undefined} */
function optionAt(target) {
  const option = target instanceof Element ? target.closest("button")?.dataset.option : undefined;
  return option ? Number(option) : undefined;
}

/** @type {(frame: Frame) => boolean} */
function isShowRunning({ scene, shows }) {
  return shows.length > 0 && !scene.game.isStopped;
}
