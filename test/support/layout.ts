// Layout checks that run inside the page, in any browser. Each is sent as source, so it may use nothing outside itself.

/** What a reader would see as broken, a line for each fault. With a dialog open, only the dialog is looked at. */
export function layoutFaults() {
  const SLACK = 2;
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const ancestors = (element) => (element === root ? [root] : [element, ...ancestors(element.parentElement)]);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".visually-hidden");
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > SLACK && bottom - top > SLACK;

  /** The part of a box that is not scrolled or cut away, and what it floats in, if it is meant to lie on top. */
  function seen(element, box) {
    const chain = ancestors(element).filter((each) => each !== root);
    const clips = chain.filter((each) => getComputedStyle(each).overflow !== "visible");
    return {
      element,
      box: clips.map((each) => each.getBoundingClientRect()).reduce(shared, box),
      layer: chain.find((each) => /absolute|fixed|sticky/.test(getComputedStyle(each).position)),
    };
  }

  const texts = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    if (!data.trim() || !isShown(parentElement) || parentElement.closest("svg, select, textarea")) continue;
    const range = document.createRange();
    range.setStart(walker.currentNode, data.length - data.trimStart().length);
    range.setEnd(walker.currentNode, data.trimEnd().length);
    const words = data.trim().slice(0, 20);
    for (const box of range.getClientRects()) texts.push({ ...seen(parentElement, box), words });
  }
  const lines = texts.filter(({ box }) => hasArea(box));
  const faults = [];

  for (const scroller of [document.documentElement, root]) {
    const extra = scroller.scrollWidth - scroller.clientWidth;
    if (extra > 0) faults.push(`sideways scroll: ${scroller.localName} by ${extra}px`);
  }

  // Pieces, marks and numbers lie on top of one another on the board by design.
  const board = document.querySelector("[role=grid]")?.parentElement;
  for (const element of root.querySelectorAll("svg, img, canvas")) {
    if (!isShown(element) || board?.contains(element)) continue;
    const picture = seen(element, element.getBoundingClientRect());
    if (!hasArea(element.getBoundingClientRect()))
      faults.push(`picture without size: ${element.outerHTML.slice(0, 60)}`);
    for (const { box, layer, words } of lines)
      if (layer === picture.layer && hasArea(shared(box, picture.box))) faults.push(`picture over text: ${words}`);
  }

  for (const { element, box, words } of lines) {
    const frames = ancestors(element).filter((each) => each === root || each.matches("button, td, th, li, .card"));
    const { left, right } = frames.map((each) => each.getBoundingClientRect()).reduce(shared);
    if (!board?.contains(element) && (box.left < left - SLACK || box.right > right + SLACK))
      faults.push(`text out of its box: ${words}`);
  }
  return [...new Set(faults)];
}

/** The area on screen of the tactics board, of the panel that holds the keypad, and of the largest other panel. */
export function boardAndPanels() {
  const area = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return Math.round((right - left) * Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0)));
  };
  const grid = document.querySelector("[role=grid]");
  const panels = [...document.querySelectorAll("main :is(section, form, ul, ol, [role=tabpanel])")];
  return {
    board: area(grid),
    boardWidth: Math.round(grid.getBoundingClientRect().width),
    largestPanel: Math.max(...panels.filter((panel) => !panel.contains(grid)).map(area)),
  };
}
