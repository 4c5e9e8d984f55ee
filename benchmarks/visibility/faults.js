// Damages the answer in one way. `amount` and `pick` are random numbers from 0 to 1.
({ fault, amount, pick }) => {
  const answer = document.querySelector("#answer");
  const between = (low, high) => low + (high - low) * amount;
  const walker = document.createTreeWalker(answer, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  const frame = answer.getBoundingClientRect();

  const rangesOf = (pattern) =>
    nodes
      .filter((node) => !node.parentElement.closest("math, sup, sub, .pill"))
      .flatMap((node) =>
        [...node.data.matchAll(pattern)].map((found) => {
          const range = new Range();
          range.setStart(node, found.index);
          range.setEnd(node, found.index + found[0].length);
          return range;
        }),
      )
      .filter((range) => range.getBoundingClientRect().right < frame.right - 10);
  const wrapped = (pattern) => {
    const ranges = rangesOf(pattern);
    const span = document.createElement("span");
    ranges[Math.floor(pick * ranges.length)].surroundContents(span);
    return span;
  };
  const WORD = /[A-Za-z]{3,}|\p{sc=Han}{2,3}|\d{2,}/gu;
  const letters = rangesOf(/[\p{L}\d]/gu).map((range) => range.getBoundingClientRect());
  const paperUnder = (span) => (span.closest("pre, code") ? "var(--shade)" : "var(--paper)");
  const paint = (css) => [answer, ...answer.querySelectorAll("*")].forEach((e) => (e.style.cssText += css));

  function overlay(share, css) {
    const { left, top, height } = letters[Math.floor(pick * letters.length)];
    const cover = answer.appendChild(document.createElement("div"));
    cover.style.cssText = `position: absolute; left: ${left - frame.left}px; top: ${top - frame.top}px;
      width: ${share * frame.width}px; height: ${height}px; background: var(--accent); ${css}`;
  }

  function patch(pattern, replace) {
    const span = wrapped(pattern);
    span.className = "patched";
    span.dataset.shown = replace(span.textContent);
    span.style.setProperty("--under", paperUnder(span));
  }

  const faults = {
    "background colour": () => paint("color: var(--paper); background: none;"),
    "nearly the background": () =>
      paint(`color: color-mix(in srgb, var(--ink) ${between(3, 10)}%, var(--paper)); background: none;`),
    "nearly transparent": () => (answer.style.opacity = between(0, 0.1)),
    "one faint word": () => (wrapped(WORD).style.opacity = between(0, 0.1)),
    "one transparent digit": () => (wrapped(/\d/g).style.color = "transparent"),
    "boxes for all glyphs": () => paint("-webkit-text-security: square;"),
    "glyphs that no font has": () => {
      const span = wrapped(WORD);
      span.textContent = [...span.textContent].map((_, n) => String.fromCodePoint(0x31400 + n)).join("");
    },
    "right side clipped": () => {
      const right = Math.max(...letters.map((box) => box.right)) - frame.left;
      const window = document.createElement("div");
      window.style.cssText = `overflow: hidden; margin-left: ${frame.left}px;
        width: ${right - Math.max(10, right * between(0.03, 0.3))}px`;
      answer.replaceWith(window);
      window.append(answer);
      answer.style.marginLeft = 0;
    },
    "last line cut": () => {
      const last = letters.at(-1);
      const height = last.top - frame.top + last.height * between(0, 0.55);
      answer.style.cssText = `box-sizing: border-box; overflow: hidden; padding-bottom: 0;
        width: ${frame.width}px; height: ${height}px`;
    },
    "clip path": () => {
      const right = Math.max(...letters.map((box) => box.right));
      answer.style.clipPath = `inset(0 ${frame.right - right + between(14, 60)}px 0 0)`;
    },
    "small overlay": () => overlay(between(0.03, 0.08), ""),
    "wide overlay": () => overlay(between(0.2, 0.5), ""),
    "overlay that ignores the pointer": () => overlay(between(0.03, 0.3), "pointer-events: none"),
    "striped overlay": () =>
      overlay(between(0.1, 0.3), "background: repeating-linear-gradient(45deg, #000 0 3px, #fff 3px 6px)"),
    "veil over the page": () => {
      document.body.appendChild(document.createElement("div")).style.cssText =
        `position: fixed; inset: 0; background: var(--paper); opacity: ${between(0.9, 1)}`;
    },
    "blank patch": () => patch(WORD, () => ""),
    "another digit drawn": () => patch(/[2-9]/g, (digit) => 2 + ((digit - 1 + Math.floor(amount * 7)) % 8)),
    "word off the screen": () => (wrapped(WORD).style.cssText = "position: relative; left: -9999px"),
    "word of no size": () => (wrapped(WORD).style.fontSize = `${between(0, 2)}px`),
    blurred: () => (answer.style.filter = `blur(${between(3, 6)}px)`),
  };
  if (!fault) return Object.keys(faults);
  faults[fault]();
}
