// The line to the program: scenes come in, and a seat's requests go out.

import { secretOfThisPage } from "./secret.js";

/** These are in milliseconds. The program sends something at least every second. */
const PATIENCE = 4000;
const BETWEEN_HEARTBEATS = 250;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 2000;
/** A socket that is replaced stays open so long, lest the seat seem to drop out. */
const OVERLAP = 1000;
const PROTOCOL = "togyz";

/**
 * @typedef {"online" | "offline" | "ended"} Line
 * @typedef {{ onScene(changes: SceneChanges): void, onRefusedChoice(): void, onChange(): void }} Listener
 */

export class Connection {
  /**
   * It has "ended" if the program said so before it went.
   * @type {Line}
   */
  line = "online";
  /**
   * Why a page that came with a secret is only watching.
   * @type {"left" | "withdrawn" | null}
   */
  lostSeat = null;
  #listener;
  #language;
  #secret = secretOfThisPage();
  /** @type {WebSocket | null} */
  #socket = null;
  #attempt = new AbortController();
  #lastHeard = 0;
  #lastHeartbeat = Number.NEGATIVE_INFINITY;
  /**
   * By their ids. They are sent again on the next socket, and the program counts each id once.
   * @type {Map<number, PageRequest>}
   */
  #unanswered = new Map();

  /**
   * @param {string} language
   * @param {Listener} listener
   */
  constructor(language, listener) {
    this.#language = language;
    this.#listener = listener;
    addEventListener("hashchange", () => this.#useNewLink());
    addEventListener("online", () => this.#reconnect());
    document.addEventListener("visibilitychange", () => this.#checkAfterSleep());
    this.#reconnect();
  }

  get isChoosing() {
    return [...this.#unanswered.values()].some(isChoice);
  }

  get isPicking() {
    return [...this.#unanswered.values()].some((request) => typeof request === "object" && "pick" in request);
  }

  get isLeaving() {
    return [...this.#unanswered.values()].includes("leave");
  }

  /** @type {(language: string) => void} */
  speak(language) {
    this.#language = language;
    this.#reconnect();
  }

  /** @type {(request: PageRequest) => void} */
  request(request) {
    const id = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
    // The others name what they answer, so they cannot be mistaken when they come late.
    if (request !== "hurry" && request !== "openMenu") {
      this.#unanswered.set(id, request);
    }
    this.#send(JSON.stringify({ id, request }));
  }

  /** @type {() => void} */
  #useNewLink() {
    this.#secret = secretOfThisPage();
    this.lostSeat = null;
    this.#unanswered.clear();
    this.#reconnect();
  }

  /** @type {() => void} */
  #checkAfterSleep() {
    if (!document.hidden && Date.now() - this.#lastHeard > PATIENCE) {
      this.#reconnect();
    }
  }

  /** @type {() => Promise<void>} */
  async #reconnect() {
    this.#attempt.abort();
    this.#attempt = new AbortController();
    const replaced = this.#attempt.signal;
    let wait = FIRST_RETRY;
    let hasFailed = false;
    while (!replaced.aborted) {
      const heardBefore = this.#lastHeard;
      // Firefox puts a socket off for up to a minute after some have failed, but never a plain request.
      if (!hasFailed || (await isReachable())) {
        await this.#follow(replaced);
      }
      hasFailed = this.#lastHeard === heardBefore;
      if (hasFailed && !replaced.aborted) {
        this.#goOffline();
      }
      wait = hasFailed ? Math.min(2 * wait, LONGEST_RETRY) : FIRST_RETRY;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }

  /**
   * Until the socket closes or falls silent.
   * @type {(replaced: AbortSignal) => Promise<void>}
   */
  #follow(replaced) {
    if (replaced.aborted) {
      return Promise.resolve();
    }
    const protocols = this.#secret === "" ? [PROTOCOL] : [PROTOCOL, this.#secret];
    const socket = new WebSocket(`ws://${location.host}/page/socket/${this.#language}`, protocols);
    const done = new AbortController();
    const stop = () => done.abort();
    const giveUp = () => {
      stop();
      if (!replaced.aborted) {
        this.#goOffline();
      }
    };
    let watchdog = setTimeout(giveUp, PATIENCE);
    const untilDone = { signal: done.signal };
    replaced.addEventListener("abort", () => setTimeout(stop, OVERLAP), untilDone);
    socket.addEventListener("close", stop, untilDone);
    const onMessage = (/** @type {MessageEvent<string>} */ event) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(giveUp, PATIENCE);
      if (!replaced.aborted) {
        this.#hear(JSON.parse(event.data), socket);
      }
    };
    socket.addEventListener("message", onMessage, untilDone);
    return new Promise((resolve) =>
      done.signal.addEventListener("abort", () => {
        clearTimeout(watchdog);
        socket.close();
        resolve();
      }),
    );
  }

  /** @type {() => void} */
  #goOffline() {
    if (this.line === "online") {
      this.line = "offline";
      this.#listener.onChange();
    }
  }

  /** @type {(message: Message, socket: WebSocket) => void} */
  #hear(message, socket) {
    this.#lastHeard = Date.now();
    if ("farewell" in message) {
      this.line = "ended";
      this.#listener.onChange();
    } else if ("answers" in message) {
      this.#settle(message.answers, message.isDone);
    } else {
      this.line = "online";
      this.#keepSeat(message.seat, socket);
      this.#listener.onScene(message);
    }
  }

  /** @type {(id: number, isDone: boolean) => void} */
  #settle(id, isDone) {
    const request = this.#unanswered.get(id);
    this.#unanswered.delete(id);
    if (request === "leave" && isDone) {
      this.lostSeat = "left";
    } else if (request !== undefined && isChoice(request) && !isDone) {
      this.#listener.onRefusedChoice();
    }
    this.#listener.onChange();
  }

  /**
   * The heartbeat answers the program's, since a browser slows the timers of a tab in the background.
   * @type {(seat: Player | null, socket: WebSocket) => void}
   */
  #keepSeat(seat, socket) {
    const isNewSocket = socket !== this.#socket;
    this.#socket = socket;
    if (seat === null) {
      if (this.#secret !== "") {
        this.lostSeat ??= this.isLeaving ? "left" : "withdrawn";
        this.#unanswered.clear();
      }
      return;
    }
    if (isNewSocket) {
      for (const [id, request] of this.#unanswered) {
        this.#send(JSON.stringify({ id, request }));
      }
    }
    if (performance.now() - this.#lastHeartbeat >= BETWEEN_HEARTBEATS) {
      this.#lastHeartbeat = performance.now();
      this.#send("");
    }
  }

  /** @type {(text: string) => void} */
  #send(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(text);
    }
  }
}

/** @type {(request: PageRequest) => boolean} */
function isChoice(request) {
  return typeof request === "object" && "choose" in request;
}

/** @type {() => Promise<boolean>} */
function isReachable() {
  const answer = fetch("/", { method: "HEAD", signal: AbortSignal.timeout(LONGEST_RETRY) });
  return answer.then(({ ok }) => ok).catch(() => false);
}
