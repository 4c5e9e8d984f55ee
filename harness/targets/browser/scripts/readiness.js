// Whether a page has become a chat that can take a question.

const LOADED_QUIET = 300;
/** How long to wait for a page that never comes to rest. */
const RESTLESS = 2500;

let inputSeenAt = null;

/** Loaded, with no request under way and no change for `ms`. */
function isAtRest(ms) {
  const underWay = ({ closedAt, status, openedAt }) =>
    !closedAt && !status && now() - openedAt < RESTLESS;
  return (
    document.readyState === "complete" &&
    !channels.some(underWay) &&
    haveGoneBy(ms, contentChangedAt)
  );
}

function isReady(input, seenFor) {
  if (!isEnabled(input) || (ui.ready && !select(ui.ready).length)) return false;
  // Start-up work is announced just after the connection is.
  if (framework.patterns.end)
    return framework.endedAt > resetAt && !framework.working && haveGoneBy(60, framework.endedAt);
  return Boolean(ui.ready) || Boolean(turn) || isAtRest(LOADED_QUIET) || seenFor > RESTLESS;
}

/** What this frame holds: a known framework, a chat, a login, or nothing yet. */
function sighting({ marks, named, input }) {
  const preset = Object.keys(marks).find((name) => select(marks[name]).length);
  if (preset) return { preset };
  const { element, score } = named
    ? { element: input, score: input ? SURE_INPUT : 0 }
    : findInput(ui);
  composer.input = element;
  const rested = isAtRest(1000) || performance.now() > 4 * RESTLESS;
  const sure = element && (ui.input || score >= SURE_INPUT);
  if (!sure && (rested ? asksForLogin() : isAtRest(LOADED_QUIET) && showsPassword()))
    return { state: "login" };
  if (!sure && (rested || ui.launcher) && findLauncher(ui))
    return { state: "closed", score: SURE_INPUT };
  if (!element) return { state: rested ? "idle" : "loading" };
  inputSeenAt ??= now();
  return { state: isReady(element, now() - inputSeenAt) ? "ready" : "starting", score };
}
