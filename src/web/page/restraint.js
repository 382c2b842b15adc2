// Holds back the taps that were not meant for what is on the page now.

/** These are in milliseconds. After a choice, so that a double tap does not make the next one too. */
const AFTER_A_CHOICE = 300;
/** After a dialog has come or gone by somebody else's doing. */
const TIME_TO_NOTICE = 800;
/** Taps that have hurried a show go on when it has ended. They count again after so long with none. */
const REST_AFTER_DRUMMING = 1000;
/** In pixels. A tap that is further from the last one is aimed at something. */
const SAME_PLACE = 48;

export class Restraint {
  /** A tap has been held back since the last that hurried. */
  isIgnoringDrumming = false;
  #afterChoice;
  #afterSurprise;
  #afterDrumming;
  #lastTap = { x: 0, y: 0 };

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#afterChoice = new Period(AFTER_A_CHOICE, onChange);
    this.#afterSurprise = new Period(TIME_TO_NOTICE, onChange);
    this.#afterDrumming = new Period(REST_AFTER_DRUMMING, () => {
      this.isIgnoringDrumming = false;
      onChange();
    });
    addEventListener("click", (event) => this.#noteClick(event), { capture: true });
    addEventListener("keydown", (event) => this.#noteKey(event), { capture: true });
  }

  get holdsBack() {
    return this.#afterChoice.isOn || this.#afterSurprise.isOn || this.#afterDrumming.isOn;
  }

  get isSurprised() {
    return this.#afterSurprise.isOn;
  }

  /** @type {() => void} */
  noteChoice() {
    this.#afterChoice.begin();
  }

  /** @type {() => void} */
  noteSurprise() {
    this.#afterSurprise.begin();
  }

  /** @type {() => void} */
  noteHurry() {
    this.isIgnoringDrumming = false;
    this.#afterDrumming.begin();
  }

  /**
   * Whoever moves the highlight has seen what there is to choose.
   * @type {() => void}
   */
  noteAim() {
    this.#afterDrumming.end();
  }

  /** @type {(event: MouseEvent) => void} */
  #noteClick({ clientX: x, clientY: y, detail }) {
    const hasPlace = detail > 0;
    const isElsewhere = hasPlace && Math.hypot(x - this.#lastTap.x, y - this.#lastTap.y) > SAME_PLACE;
    this.#lastTap = hasPlace ? { x, y } : this.#lastTap;
    this.#notePress(isElsewhere);
  }

  /** @type {(event: KeyboardEvent) => void} */
  #noteKey({ key }) {
    this.#notePress(key !== "Enter" && key !== " ");
  }

  /** @type {(isAimed: boolean) => void} */
  #notePress(isAimed) {
    if (isAimed) {
      this.noteAim();
    } else if (this.#afterDrumming.isOn) {
      this.isIgnoringDrumming = true;
      this.#afterDrumming.begin();
    }
  }
}

/** A time that can be begun again while it runs. */
class Period {
  isOn = false;
  #milliseconds;
  #onEnd;
  #timer = 0;

  /**
   * @param {number} milliseconds
   * @param {() => void} onEnd
   */
  constructor(milliseconds, onEnd) {
    this.#milliseconds = milliseconds;
    this.#onEnd = onEnd;
  }

  /** @type {() => void} */
  begin() {
    clearTimeout(this.#timer);
    this.isOn = true;
    this.#timer = setTimeout(() => this.end(), this.#milliseconds);
  }

  /** @type {() => void} */
  end() {
    clearTimeout(this.#timer);
    if (this.isOn) {
      this.isOn = false;
      this.#onEnd();
    }
  }
}
