// What the harness calls. Each method is one round trip, and waits in the page.

const composer = { input: null, submit: null, submitWasFree: false };
const turnChannels = new WeakSet();
let ui = null;
let turn = null;
let resetAt = 0;
let uploading = null;

function configure(selectors) {
  if (JSON.stringify(selectors) === JSON.stringify(ui)) return;
  ui = selectors;
  framework.learn(ui.traffic);
  if (ui.skip_animations) skipAnimations();
}

function backgroundAddresses() {
  for (const channel of turn?.exchange.where((each) => turn.exchange.isNew(each)) ?? [])
    turnChannels.add(channel);
  const answering = new Set(
    channels.filter((channel) => turnChannels.has(channel)).map(({ address }) => address),
  );
  return new Set(
    channels.map(({ address }) => address).filter((address) => !answering.has(address)),
  );
}

const agent = {
  async survey(request) {
    configure(request.selectors);
    const settled = (seen) => !["loading", "starting", "idle"].includes(seen.state) && seen;
    return (await until(() => settled(sighting(request)), request.ms)) ?? sighting(request);
  },

  async awaitLogin(ms) {
    const began = now();
    const rested = () =>
      now() - began > LOADED_QUIET && (isAtRest(LOADED_QUIET) || now() - began > RESTLESS);
    const waiting = () => selectShown(PASSWORD).some(({ value }) => value);
    const refused = () =>
      complaints({}).length > 0 ||
      channels.some(({ status, openedAt }) => status === 401 && openedAt > began - 500);
    await until(() => rested() && (!waiting() || refused()), ms);
  },

  /** All that the page shows once it is `ms` old. */
  async textsAfter(ms) {
    await until(() => false, ms - performance.now());
    return leavesOf(document.body).filter(isRendered).map(contentOf);
  },

  launcher: () => findLauncher(ui),
  input: () => composer.input,
  focusInput: () => composer.input.focus(),
  submit: () => composer.submit,
  upload: () => findUpload(ui, composer.input),
  text: (element) => readable(element, isButton),

  /** Get ready to type. Null without an input; `selected` if typing now would replace its text. */
  async compose() {
    const dismissal = composer.input?.isConnected && findDismissal(composer.input);
    if (dismissal) {
      dismissal.click();
      await until(() => pointOn(composer.input), RESTLESS);
    }
    if (!composer.input?.isConnected) return null;
    const button = findSubmit(ui, composer.input);
    composer.submitWasFree =
      Boolean(button) && isEnabled(button) && !valueOf(composer.input).trim();
    const { input } = composer;
    const plain = ["textarea", "text"].includes(input.type) && isEnabled(input);
    if (plain) {
      input.focus();
      input.select();
    }
    return { selected: plain && input.matches(":focus") };
  },

  /** The names of the files that the field would not let a person choose. */
  beginUpload({ selectors, field, files }) {
    configure(selectors);
    uploading = new Uploading(
      ui,
      files.map(({ name }) => name),
      backgroundAddresses(),
    );
    return files.filter((file) => !accepts(field, file)).map(({ name }) => name);
  },

  async finishUpload(ms) {
    const outcome = await until(() => uploading.outcome(), ms);
    // Or the next upload's request would be taken for the page's background traffic.
    for (const channel of uploading.requests) turnChannels.add(channel);
    return outcome;
  },

  /** Wait for the send button to be free. Gives what is typed, or null if the page dropped it. */
  async awaitSubmit({ submit, ms }) {
    const typed = () => (composer.input.isConnected && valueOf(composer.input).trim()) || null;
    const began = now();
    const free = () => {
      composer.submit = submit ?? findSubmit(ui, composer.input);
      return !typed() || (composer.submit ? isEnabled(composer.submit) : now() - began > 100);
    };
    await until(free, ms);
    return typed();
  },

  /** Start the turn's clock. With `press`, send as well; else say where a click would. */
  arm({ request, press }) {
    if (!composer.input.isConnected || !valueOf(composer.input).trim()) return null;
    if (!composer.submit?.isConnected) composer.submit = findSubmit(ui, composer.input);
    const button = composer.submit && isEnabled(composer.submit) ? composer.submit : null;
    if (button && !pointOn(button))
      button.scrollIntoView({ block: "nearest", behavior: "instant" });
    const point = button && pointOn(button);
    if (!point && findDismissal(composer.input)) return null;
    turn = new Turn(ui, request, composer, backgroundAddresses());
    const pressed = Boolean(press && point);
    if (pressed) button.click();
    return {
      pressed,
      button: Boolean(button),
      covered: !point,
      point: window === top ? point : null,
      summary: turn.summary,
    };
  },

  /**
   * The turn's report, or null if the page has not taken the question within `acceptMs`.
   * With `inFlight` it may give `{served}` first, so that the next question need not wait.
   */
  async watch({ timeoutMs, acceptMs, inFlight, clicked, selectors, request, summary }) {
    if (!turn) {
      await until(() => document.readyState !== "loading", timeoutMs);
      configure(selectors);
      composer.input = findInput(ui).element ?? document.createElement("input");
      turn = new Turn(ui, request, composer, new Set(), summary);
    }
    const began = now();
    turn.clicked = clicked;
    const ignored = () =>
      acceptMs !== null && now() - began > acceptMs && !turn.accepted && "ignored";
    // It goes on between two calls, so that the time of the end does not wait for the harness.
    turn.watch ??= until(() => turn.look() ?? ignored(), turn.sentAt + timeoutMs - now());
    const outcome = await (inFlight ? Promise.race([turn.watch, turn.served]) : turn.watch);
    if (outcome === "served") return { served: true };
    turn.watch = null;
    if (outcome === "ignored") return null;
    trafficListeners.delete(turn.exchange);
    const refusal = outcome?.endedBy && uploading?.lateRefusal(turn);
    uploading = null;
    return {
      ...reportOf(turn),
      ...outcome,
      ...(refusal ? { fault: refusal } : {}),
      mayHoldGreeting: Boolean(outcome?.endedBy) && mayHoldGreeting(turn, outcome.confirmed),
      pageAgeSeconds: (turn.lastMessageAt - (resetAt || performance.timeOrigin)) / 1000,
    };
  },

  disregard(greeting) {
    turn.finder.greeting = new Set(greeting);
    return reportOf(turn);
  },

  restartClock() {
    turn.sentAt = now();
  },

  steps: () => readSteps(turn, ui),

  answerElements: (attribute) => (turn ? answerElements(turn, attribute) : []),

  markParts() {
    const input = composer.input.isConnected ? composer.input : findInput(ui).element;
    const answer = turn.answers.map(tightBlock);
    return markParts({
      input: [input],
      send: [findSubmit(ui, input)],
      upload: [findUpload(ui, input)],
      answer,
    });
  },

  async storage() {
    const databases = (await indexedDB.databases()).map(({ name }) => [name, ""]);
    return Object.fromEntries([
      ...Object.entries(localStorage),
      ...Object.entries(sessionStorage),
      ...databases,
    ]);
  },

  /** False if any of these names is still stored, as that of a database would be. */
  async forget(names) {
    for (const name of names)
      [localStorage, sessionStorage].forEach((store) => store.removeItem(name));
    const stored = await agent.storage();
    return !names.some((name) => name in stored);
  },

  /** Press a preset's buttons for a new chat. True if the old conversation has left the page. */
  async reset({ clicks, ms }) {
    const traces = [
      ...(turn?.answers.map(({ element }) => element) ?? []),
      ...(turn?.finder.echo ?? []),
    ];
    const gone = () => traces.every((node) => !node.isConnected);
    resetAt = now();
    for (const selector of clicks) {
      const control = await until(() => select(selector)[0] ?? gone(), ms);
      if (!control) return false;
      if (control !== true) control.click();
    }
    turn = null;
    return Boolean(await until(gone, ms));
  },
};

Object.defineProperty(window, "__chatHarness", { value: agent });
