// Drawing each token is most of a page's work. After the first, tokens reach the page together, as
// they may on any network. Any other message brings those before it along at once.

const BATCH_MS = 1000;

/** One character for each byte, so that a pattern can describe binary messages too. */
const bytewise = new TextDecoder("latin1");

function isToken(message) {
  if (!framework.patterns.token || message instanceof Blob) return false;
  const text = typeof message === "string" ? message : bytewise.decode(message);
  return text.search(framework.patterns.token) >= 0;
}

class TokenBatch {
  #held = [];
  #streaming = false;
  #timer;

  constructor(deliver) {
    this.deliver = deliver;
  }

  /** Whether the message is kept for later. If not, the caller delivers it now. */
  holds(message) {
    const token = isToken(message);
    if (token && this.#streaming && turn?.firstTokenAt) {
      if (this.#held.push(message) === 1) this.#timer = setTimeout(() => this.release(), BATCH_MS);
      return true;
    }
    this.release();
    this.#streaming = token;
    return false;
  }

  release() {
    clearTimeout(this.#timer);
    for (const message of this.#held.splice(0)) this.deliver(message);
  }
}

function batchSocket(socket) {
  const batch = new TokenBatch((data) =>
    socket.dispatchEvent(new MessageEvent("message", { data })),
  );
  socket.addEventListener("close", () => batch.release());
  socket.addEventListener("message", (event) => {
    if (event.isTrusted && batch.holds(event.data)) event.stopImmediatePropagation();
  });
}

/** A reply to `fetch`, with its tokens in batches if it is a stream of them. */
function batchedReply(response) {
  const streams = response.body && STREAM_TYPES.test(response.headers.get("content-type"));
  if (!streams || !framework.patterns.token) return response;
  let batch;
  const batching = new TransformStream({
    start: (page) => (batch = new TokenBatch((chunk) => page.desiredSize !== null && page.enqueue(chunk))),
    transform: (chunk) => batch.holds(chunk) || batch.deliver(chunk),
    flush: () => batch.release(),
  });
  return new Response(response.body.pipeThrough(batching), response);
}
