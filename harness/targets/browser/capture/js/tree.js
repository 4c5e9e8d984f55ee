// The tree as it is drawn: through open shadow roots and slots.

function remembered(compute) {
  const known = new Map();
  const recall = (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key);
  };
  recall.forget = () => known.clear();
  return recall;
}

const styleOf = remembered((element) => getComputedStyle(element));
const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode?.host ?? null;

function childrenOf(element) {
  const slotted = element.localName === "slot" ? element.assignedNodes() : [];
  return slotted.length ? slotted : (element.shadowRoot ?? element).childNodes;
}

function* lineage(node) {
  for (let next = node; next; next = parentOf(next)) yield next;
}

function holds(outer, inner) {
  for (const node of lineage(inner)) if (node === outer) return true;
  return false;
}

function elementsUnder(root, found = []) {
  for (const element of root.querySelectorAll("*")) {
    found.push(element);
    if (element.shadowRoot) elementsUnder(element.shadowRoot, found);
  }
  if (root.shadowRoot) elementsUnder(root.shadowRoot, found);
  return found;
}

function opacityOf(element) {
  let opacity = 1;
  for (const node of lineage(element)) opacity *= Number(styleOf(node).opacity);
  return opacity;
}

function nameOf(element) {
  const suffix = element.id ? `#${element.id}` : element.classList[0] && `.${element.classList[0]}`;
  return `<${element.localName}${suffix ?? ""}>`.slice(0, 60);
}
