// Signs on the page that the chat is working, or that it has failed.

const CONTENT = "pre, code, table, .katex, .katex-error";

const STATED_BUSY = `[aria-busy=true], [role=progressbar]:not([aria-valuenow]), progress:not([value]),
  [streaming=""], [data-streaming=true], [data-is-streaming=true], [data-loading=true]`;

function isSpinner(element) {
  if (element.matches(STATED_BUSY) || /^(pending|streaming|generating|loading|busy)$/.test(element.dataset?.state ?? element.dataset?.status)) return true;
  const names = namesOf(element);
  return NAMES.spinner.test(names) && !NAMES.settled.test(names) && !within(element, CONTENT);
}

/** Shown, by its own box or by what it holds. */
const hasPresence = (element) =>
  isShown(element) || (element.checkVisibility({ opacityProperty: true }) && [...element.children].some(isShown));

/** The elements that say "busy" just now, by kind, from the surest kind to the least sure. */
function busySigns(ui, composer, thorough) {
  const signs = { busy: select(ui.busy).filter(hasPresence) };
  if (!thorough) return signs;
  const stops = (button) => isEnabled(button) && LABELS.stop.test(buttonDescription(button));
  const locked = (control) => control?.isConnected && !isEnabled(control);
  const looksLocked = (control) => locked(control) || lineage(control).slice(0, 4).some((node) => node.matches(".disabled"));
  const input = composer.input.isConnected ? composer.input : findInput(ui).element;
  // Many send buttons are disabled whenever the input is empty, so only a change back counts.
  return {
    ...signs,
    stop: select(BUTTONS).filter(stops).filter(isShown),
    input: [input].filter(looksLocked),
    submit: [composer.submit].filter(locked),
    spinner: select("*").filter(isSpinner).filter(hasPresence),
  };
}

const isNotice = (element) =>
  element.matches("[role=alert], [role=alertdialog], [data-sonner-toast]") || NAMES.notice.test(namesOf(element));

function isComplaint(element, wordings) {
  const named = NAMES.error.test(namesOf(element)) && !/\bboundary\b/.test(namesOf(element));
  if (!(named || isNotice(element)) || within(element, CONTENT)) return false;
  const text = rawText(element);
  return text.length < 600 && (named || wordings.some((wording) => wording.test(text)));
}

/** The error messages that the page shows, each with its element. */
function complaints(ui, wordings = [TEXTS.error, TEXTS.overload]) {
  const guessed = () => select("body *, :host *").filter((element) => isComplaint(element, wordings));
  const found = (ui.error ? select(ui.error) : guessed()).filter((element) => isRendered(element));
  const read = (element) => ({ element, text: squeezed(readable(element, isButton)).slice(0, 500) });
  return outermost(found).map(read).filter(({ element, text }) => text || (ui.error && isShown(element)));
}

/** Of `current`, the first that `earlier` did not have. */
function newComplaint(current, earlier) {
  const known = ({ element, text }) => earlier.some((old) => old.element === element && old.text === text);
  const fresh = current.find((complaint) => !known(complaint));
  return fresh && current.filter(({ text }) => text === fresh.text).length >
    earlier.filter(({ text, element }) => text === fresh.text && !element.isConnected).length
    ? fresh
    : null;
}

function failure(text, summary) {
  const cause = TEXTS.overload.test(text) ? "overload" : "app_error";
  return { cause, detail: text ? `${summary}: ${text}` : `${summary}.` };
}
