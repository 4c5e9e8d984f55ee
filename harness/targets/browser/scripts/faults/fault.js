// The fault that is being made, and the open connections that it can break.

/** @typedef {"http_500" | "offline" | "cut_stream"} FaultKind */

/** The time between two pieces of an answer, so that the cut falls inside even a fast one. */
const PACE_MS = 40;

export class NetworkFault {
  /** @type {FaultKind | null} */
  kind = null;
  /** While true, nothing comes in and no connection opens. */
  isDown = false;
  /** How many connections were broken or refused. */
  broken = 0;
  /** How many pieces the server sent that the page never got. */
  lost = 0;
  /** Whether a socket was broken, and no other has opened since. */
  lacksSocket = false;
  /** For each open connection, the function that breaks it. @type {Set<() => void>} */
  open = new Set();
  /** What to do when the network is back. @type {(() => void)[]} */
  onEnd = [];
  #question = "";
  #queue = Promise.resolve();

  /** Whether an answer is being let through slowly, until it is cut. */
  get isPacing() {
    return this.kind === "cut_stream" && !this.isDown;
  }

  /** @param {FaultKind} kind @param {string} question */
  begin(kind, question) {
    Object.assign(this, { kind, broken: 0, lost: 0 });
    this.#question = question;
    if (kind === "offline") this.cut();
  }

  cut() {
    this.isDown = true;
    for (const breakIt of [...this.open]) breakIt();
  }

  end() {
    Object.assign(this, { kind: null, isDown: false });
    for (const restore of this.onEnd.splice(0)) restore();
  }

  /** Resolves when it is the next piece's turn. */
  nextTurn() {
    this.#queue = this.#queue.then(() => new Promise((done) => setTimeout(done, PACE_MS)));
    return this.#queue;
  }

  /** Whether a JSON reply holds a sentence, and not just an id or the question. @param {string} json */
  holdsAnswer(json) {
    let holds = false;
    try {
      JSON.parse(json, (_, value) => {
        const text = typeof value === "string" ? value.replace(this.#question, "") : "";
        holds ||= /\p{L}+,? \p{L}+,? [\p{L}\p{N}]|\p{Script=Han}{3}|\p{L}[.!?]$/u.test(text);
        return value;
      });
    } catch {
      return true;
    }
    return holds;
  }
}

export const fault = new NetworkFault();
