// Which of the page's new content is the answer.

/** The largest element around each leaf that holds nothing of `others`. */
function blocksAround(leaves, others) {
  const taken = new Set(others.flatMap(lineage));
  const around = (leaf) => lineage(leaf).findLast((node) => !taken.has(node));
  return [...new Set(leaves.map((leaf) => elementOf(around(leaf))))];
}

const isFaded = (leaf) => lineage(elementOf(leaf)).some((node) => getComputedStyle(node).opacity < 0.8);

/** Finds the messages of one turn. `vouches` says whether a text came in the turn's traffic. */
class AnswerFinder {
  echo = null;
  /** Lines that the page shows to every visitor. */
  greeting = new Set();

  constructor(ui, question, baseline, input, vouches) {
    Object.assign(this, { ui, question, baseline, input, vouches });
  }

  /** Each message as `MessageReader` reads it, in order. */
  messages() {
    const leaves = leavesOf(document.body);
    const sorted = this.baseline.sort(leaves);
    const echo = (this.echo = findEcho(this.question, leaves, sorted));
    const position = new Map(leaves.map((leaf, index) => [leaf, index]));
    const follows = (leaf) => !echo || position.get(leaf) > position.get(echo.at(-1));
    const known = (leaf) => this.baseline.known.has(contentOf(leaf));
    const fresh = sorted.fresh.filter((leaf) => !echo?.includes(leaf) && !(known(leaf) && isFaded(leaf)));
    // Newest-first lists put the answer before the question; a repeated answer looks like a copy.
    const choices = [
      fresh.filter(follows),
      fresh.filter((leaf) => !follows(leaf) && !known(leaf)),
      [...sorted.copies].filter((leaf) => follows(leaf) && !echo?.includes(leaf) && this.isRepeat(leaf)),
    ];
    const kept = [...sorted.old, ...[...sorted.copies].filter((leaf) => echo && !follows(leaf))];
    const reader = new MessageReader(this.ui, this.ui.answer ? new Set() : this.twinLabels(kept), new Set(echo));
    let found = [];
    for (const choice of choices.filter((some) => some.length)) {
      const all = this.ui.answer ? this.named(choice, reader) : this.guessed(choice, sorted, reader);
      const messages = all.filter((message) => !this.greets(message));
      if (messages.some(({ leaves }) => leaves.length)) return messages;
      if (!found.length) found = messages;
    }
    return found;
  }

  greets({ leaves }) {
    return leaves.length > 0 && leaves.every((leaf) => this.greeting.has(contentOf(leaf)));
  }

  isRepeat(leaf) {
    return isText(leaf) && !isFaded(leaf) && this.vouches(leaf.data, { directly: !this.echo });
  }

  named(leaves, reader) {
    const touched = new Set(leaves.flatMap(lineage));
    const elements = outermost(select(this.ui.answer).filter((element) => touched.has(element)));
    return elements.map((element) => reader.read(element));
  }

  /** The looks of what stands beside the question, such as "You", which answers have too. */
  twinLabels(kept) {
    if (!this.echo) return new Set();
    const own = new Set(this.echo.flatMap(lineage));
    const row = lineage(parentOf(this.echo[0])).slice(0, 4).filter((node) => !kept.some((leaf) => holds(node, leaf)));
    const beside = row.flatMap((node) => [...node.children]).filter((node) => !own.has(node));
    const speaks = (node) => rawText(node) && TEXTS.stamp.test(rawText(node));
    const ownLooks = new Set([...own].filter(isElement).map(looksOf));
    return new Set(beside.filter(speaks).map(looksOf).filter((looks) => !ownLooks.has(looks)));
  }

  guessed(leaves, { old, copies }, reader) {
    const { echo, input } = this;
    const chosen = new Set(leaves);
    const outside = (leaf) => within(leaf, SURROUNDINGS) || closest(leaf, isNotice) || closest(leaf, isButton);
    const others = [...old, ...[...copies].filter((leaf) => !chosen.has(leaf) && (!echo || this.isElsewhere(leaf, leaves)))];
    const walls = [...others.filter((leaf) => isText(leaf) && !outside(leaf)), ...(echo ?? []), input, document.body];
    const blocks = blocksAround(leaves.filter((leaf) => !outside(leaf)), walls);
    const messages = outermost(blocks).map((block) => reader.read(block)).filter((message) => this.isPlausible(message, reader));
    const answers = messages.filter((message) => message.leaves.length);
    if (!answers.length) return messages;
    const nearness = ({ element }) => lineage(commonAncestor(element, echo[0])).length;
    const weight = ({ text }) => text.length + 1e6 * this.vouches(text);
    const lead = best(answers, echo ? nearness : weight).element;
    const list = echo ? commonAncestor(lead.element, echo[0]) : parentOf(lead.element);
    return messages.filter(({ element }) => holds(list, element) && (echo || parentOf(element) === list));
  }

  /** Whether a copy belongs to another message, and is not a word that the answer shares with it. */
  isElsewhere(copy, leaves) {
    const depth = (other) => lineage(commonAncestor(copy, other)).length;
    return Math.max(depth(leaves[0]), depth(leaves.at(-1))) <= lineage(commonAncestor(leaves[0], this.echo[0])).length;
  }

  isPlausible({ element, text, leaves }, reader) {
    if (!leaves.length) return true;
    const vouched = this.vouches(text);
    const labelled = reader.twinLabels.has(looksOf(element)) || NAMES.label.test(namesOf(element));
    if (text && text.length < LABEL_LENGTH && (labelled || TEXTS.stamp.test(text)) && !vouched) return false;
    if (text.length < LABEL_LENGTH && /\bstatus\b/.test(`${namesOf(element)} ${element.role}`) && !vouched) return false;
    if (!this.echo || vouched) return true;
    const list = commonAncestor(element, this.echo[0]);
    return !holds(list, this.input) || (parentOf(element) === list && !this.baseline.elements.has(element)) || text.length >= LABEL_LENGTH;
  }
}
