// What is new on the page since the question was sent, and where the question stands.

const ECHO_START = 60;

/** The page's content at the moment of sending. */
class Baseline {
  /** `contents` are from the document before this one, where sending loaded a new page. */
  constructor(contents) {
    const leaves = contents ? [] : leavesOf(document.body);
    this.at = now();
    this.leaves = new Map(leaves.map((leaf) => [leaf, contentOf(leaf)]));
    this.elements = new Set(leaves.map(elementOf));
    this.contents = contents ?? [...this.leaves.values()];
    this.known = new Set(this.contents);
    this.expected = Map.groupBy(this.contents, (content) => content);
  }

  isOld(leaf) {
    return this.leaves.get(leaf) === contentOf(leaf) && !(rewritten.get(leaf) > this.at);
  }

  /** Sorts leaves into old ones, fresh ones, and copies that took the place of old ones. */
  sort(leaves) {
    const counts = new Map();
    const claim = (leaf) => {
      const content = contentOf(leaf);
      counts.set(content, (counts.get(content) ?? 0) + 1);
      return counts.get(content) <= (this.expected.get(content)?.length ?? 0);
    };
    const old = new Set(leaves.filter((leaf) => this.isOld(leaf)));
    old.forEach(claim);
    const copies = new Set(leaves.filter((leaf) => !old.has(leaf) && claim(leaf)));
    // What has once left the page is new if it comes back.
    for (const [content, places] of this.expected) places.splice(counts.get(content) ?? 0);
    return { old, copies, fresh: leaves.filter((leaf) => !old.has(leaf) && !copies.has(leaf)) };
  }
}

/** The runs of leaves that spell the question. Markdown may have eaten its signs and numbers. */
function echoesOf(question, leaves) {
  const strictly = (text) => letters(text) || squeezed(text);
  const loosely = (text) => letters(text).replace(/\d/g, "");
  for (const plain of /^\s*\d+[.)]/m.test(question) ? [strictly, loosely] : [strictly]) {
    const wanted = plain(question);
    const texts = leaves.map((leaf) => (isText(leaf) ? (letters(question) ? letters(leaf.data) && plain(leaf.data) : plain(leaf.data)) : ""));
    const runs = leaves.map((_, start) => echoFrom(start, wanted, texts, leaves)).filter(Boolean);
    if (wanted && runs.length) return runs;
  }
  return [];
}

function echoFrom(start, wanted, texts, leaves) {
  if (!texts[start]) return null;
  const speaker = letters(leaves[start].data.match(/^[^:：]{1,12}(?=[:：])/)?.[0] ?? "");
  const spoken = TEXTS.speaker.test(speaker) && !wanted.startsWith(texts[start]);
  let spelt = texts[start].slice(spoken ? speaker.length : 0);
  if (!spelt) return null;
  if (spelt.startsWith(wanted) && /^(attach|file|附件)|(png|jpe?g|pdf|txt)$/.test(spelt.slice(wanted.length))) {
    return [leaves[start]];
  }
  if (!wanted.startsWith(spelt)) return null;
  let end = start + 1;
  while (spelt !== wanted && end < texts.length && wanted.startsWith(spelt + texts[end])) spelt += texts[end++];
  while (end < texts.length && isText(leaves[end]) && !texts[end] && blockOf(leaves[end]) === blockOf(leaves[end - 1])) end++;
  return spelt === wanted || spelt.length >= ECHO_START ? leaves.slice(start, end) : null;
}

const scrollBoxOf = (leaf) =>
  closest(leaf, (node) => node.matches("[role=log]") || /auto|scroll/.test(getComputedStyle(node).overflowY));

/** The question as the chat shows it back, and not the title that the chat made from it. */
function findEcho(question, leaves, { old, copies }) {
  const isTitle = (leaf) => within(leaf, `${SURROUNDINGS}, header, a[href], button`);
  const candidates = leaves.filter((leaf) => !old.has(leaf));
  const runs = echoesOf(question, candidates).filter(([leaf]) => isRendered(leaf) && !isTitle(leaf));
  const fresh = runs.filter((run) => run.some((leaf) => !copies.has(leaf)));
  if (!fresh.length) return runs.at(-1) ?? null;
  const list = scrollBoxOf(fresh.at(-1)[0]);
  const listed = fresh.filter(([leaf]) => !list || holds(list, leaf));
  return listed.find(([leaf]) => !within(leaf, "h1, h2, h3")) ?? listed[0];
}
