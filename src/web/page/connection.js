// The line to the program: scenes come in, and a seat's requests go out.

/** These are in milliseconds. The program sends something every two seconds. */
const PATIENCE = 6000;
const BETWEEN_HEARTBEATS = 1000;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 3000;
const TIME_FOR_A_REQUEST = 4000;
/** A stream that is replaced stays open so long, lest the seat seem to drop out. */
const OVERLAP = 1000;

const NO_SEAT = 401;

/**
 * @typedef {"page-offline" | "page-withdrawn" | null} Trouble
 * @typedef {{ onMessage(message: Message): void, onTrouble(trouble: Trouble): void }} Listener
 */

export class Connection {
  #listener;
  #language;
  /** It stays in the address, so that a reload gets the seat back. */
  #secret = secretInAddress();
  #isWithdrawn = false;
  #attempt = new AbortController();
  #lastHeard = 0;
  #lastHeartbeat = Number.NEGATIVE_INFINITY;
  /** Requests go one at a time, so that they arrive in order. */
  #lastRequest = Promise.resolve();

  /**
   * @param {string} language
   * @param {Listener} listener
   */
  constructor(language, listener) {
    this.#language = language;
    this.#listener = listener;
    addEventListener("hashchange", () => this.#useSecret(secretInAddress()));
    addEventListener("online", () => this.#reconnect());
    document.addEventListener("visibilitychange", () => this.#checkAfterSleep());
    this.#reconnect();
  }

  /** @type {(language: string) => void} */
  speak(language) {
    this.#language = language;
    this.#reconnect();
  }

  /** @type {(act: Act) => void} */
  act(act) {
    this.#enqueue("/act", act);
  }

  /** @type {(request: PageRequest) => void} */
  request(request) {
    this.#enqueue("/page/request", request);
  }

  /** @type {() => Promise<void>} */
  async leave() {
    this.request("leave");
    await this.#lastRequest;
    history.replaceState(null, "", "/");
    this.#isWithdrawn = true;
    this.#reconnect();
  }

  /** @type {(secret: string) => void} */
  #useSecret(secret) {
    this.#secret = secret;
    this.#isWithdrawn = false;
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
    while (!replaced.aborted) {
      const heardBefore = this.#lastHeard;
      await this.#follow(replaced).catch(() => {});
      if (this.#lastHeard !== heardBefore) {
        wait = FIRST_RETRY;
      } else if (!replaced.aborted) {
        this.#listener.onTrouble("page-offline");
      }
      await new Promise((resolve) => setTimeout(resolve, wait));
      wait = Math.min(2 * wait, LONGEST_RETRY);
    }
  }

  /**
   * Until the stream ends or falls silent. EventSource would need the secret in the address.
   * @type {(replaced: AbortSignal) => Promise<void>}
   */
  async #follow(replaced) {
    const stream = new AbortController();
    const stop = () => stream.abort();
    replaced.addEventListener("abort", () => setTimeout(stop, OVERLAP), { signal: stream.signal });
    let watchdog = setTimeout(stop, PATIENCE);
    try {
      const options = { headers: this.#headers(), signal: stream.signal };
      const response = await fetch(`/page/scenes/${this.#language}`, options);
      if (response.status === NO_SEAT && !replaced.aborted) {
        this.#isWithdrawn = true;
        this.#reconnect();
      }
      if (!response.ok || response.body === null) {
        return;
      }
      for await (const message of messagesIn(response.body)) {
        clearTimeout(watchdog);
        watchdog = setTimeout(stop, PATIENCE);
        if (!replaced.aborted) {
          this.#hear(message);
        }
      }
    } finally {
      clearTimeout(watchdog);
      stop();
    }
  }

  /**
   * The heartbeat answers the program's, since a browser slows the timers of a tab in the background.
   * @type {(message: Message) => void}
   */
  #hear(message) {
    this.#lastHeard = Date.now();
    if (message.seat !== null && performance.now() - this.#lastHeartbeat >= BETWEEN_HEARTBEATS) {
      this.#lastHeartbeat = performance.now();
      this.#post("/page/heartbeat", null).catch(() => {});
    }
    this.#listener.onTrouble(this.#isWithdrawn ? "page-withdrawn" : null);
    this.#listener.onMessage(message);
  }

  /**
   * One that gets no answer is sent again: a choice names its step or its dialog, and so counts once.
   * One that is refused needs no answer, since the next scene shows how things stand.
   * @type {(path: string, body: Act | PageRequest) => void}
   */
  #enqueue(path, body) {
    const send = () => this.#post(path, JSON.stringify(body));
    this.#lastRequest = this.#lastRequest.then(() => send().catch(send)).catch(() => {});
  }

  /** @type {(path: string, body: string | null) => Promise<void>} */
  async #post(path, body) {
    const signal = AbortSignal.timeout(TIME_FOR_A_REQUEST);
    const response = await fetch(path, { method: "POST", headers: this.#headers(), body, signal });
    await response.text();
  }

  /** @type {() => Record<string, string>} */
  #headers() {
    const hasSeat = this.#secret !== "" && !this.#isWithdrawn;
    return hasSeat ? { Authorization: `Bearer ${this.#secret}` } : {};
  }
}

/**
 * It may have been typed, so capitals and letters that look like digits are forgiven.
 * @type {() => string}
 */
function secretInAddress() {
  const typed = location.hash.slice(1, 100).toLowerCase();
  return typed.replaceAll("o", "0").replace(/[il]/g, "1");
}

/**
 * @param {ReadableStream<Uint8Array>} body
 * @returns {AsyncGenerator<Message>}
 */
async function* messagesIn(body) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines.filter((line) => line.startsWith("data:"))) {
      yield JSON.parse(line.slice("data:".length));
    }
  }
}
