// Computed styles, cached for the length of one capture.

/**
 * @template K, V
 * @param {(key: K) => V} compute
 */
export function cached(compute) {
  /** @type {Map<K, V>} */
  const known = new Map();
  /** @param {K} key */
  const recall = (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return /** @type {V} */ (known.get(key));
  };
  return Object.assign(recall, { clear: () => known.clear() });
}

export const styleOf = cached((/** @type {Element} */ element) => getComputedStyle(element));

/** @type {(root: ParentNode, found?: Element[]) => Element[]} */
export function elementsUnder(root, found = []) {
  for (const element of root.querySelectorAll("*")) {
    found.push(element);
    if (element.shadowRoot) elementsUnder(element.shadowRoot, found);
  }
  if (root instanceof Element && root.shadowRoot) elementsUnder(root.shadowRoot, found);
  return found;
}

/** @param {Element} element */
export function nameOf(element) {
  const suffix = element.id ? `#${element.id}` : element.classList[0] && `.${element.classList[0]}`;
  const name = `${element.localName}${suffix ?? ""}`;
  return `<${name.length > 60 ? `${name.slice(0, 60)}…` : name}>`;
}
