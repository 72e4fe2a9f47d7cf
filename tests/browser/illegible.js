// biome-ignore-all lint/correctness/noUnusedVariables: The tests call it in the page.

/** Names each piece of text on the page that is too small, cut off, broken or on top of another. */
function illegible(leastSize) {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const faults = [];
  const lines = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    if (!node.data.trim() || parent.closest(".spoken, select") || !parent.checkVisibility()) continue;
    const style = getComputedStyle(parent);
    if (style.visibility === "hidden") continue;
    const size = Number.parseFloat(style.fontSize) * (parent.getScreenCTM ? scaleOf(parent) : 1);
    const name = `"${node.data.trim().slice(0, 30)}" in .${parent.closest("[class]")?.getAttribute("class")}`;
    const boxes = boxesOf(node, 0, node.length).map((box) => inkOf(box, size));
    if (size < leastSize - 0.1) faults.push(`${size.toFixed(1)} px: ${name}`);
    if (boxes.length > 1 && !parent.closest("bdi") && hasBrokenWord(node)) faults.push(`broken: ${name}`);
    for (const box of boxes) {
      const shown = shownPart(box, parent);
      if (!shown) faults.push(`cut off: ${name}`);
      else lines.push({ ...shown, node, name });
    }
  }
  for (const drawn of root.querySelectorAll("[data-text]")) {
    const size = Number.parseFloat(getComputedStyle(drawn, "::before").fontSize);
    if (size < leastSize - 0.1) faults.push(`${size.toFixed(1)} px: "${drawn.dataset.text}"`);
  }
  for (const [n, one] of lines.entries()) {
    for (const other of lines.slice(n + 1)) {
      const common = intersection(one, other);
      const overlaps = common.right - common.left > 1.5 && common.bottom - common.top > 1.5;
      if (overlaps && one.node !== other.node && one.layer === other.layer)
        faults.push(`overlap: ${one.name} and ${other.name}`);
    }
  }
  return [...new Set(faults)];

  function scaleOf(drawing) {
    const { a, b } = drawing.getScreenCTM();
    return Math.hypot(a, b);
  }

  function boxesOf(node, from, to) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 1);
  }

  function inkOf({ left, right, top, bottom }, size) {
    const middle = (top + bottom) / 2;
    return { left, right, top: middle - 0.36 * size, bottom: middle + 0.36 * size };
  }

  /** A word of over 24 letters is somebody's name, or an address. */
  function hasBrokenWord(node) {
    return [...node.data.matchAll(/\p{L}+/gu)].some(
      ({ 0: word, index }) => word.length <= 24 && boxesOf(node, index, index + word.length).length > 1,
    );
  }

  function intersection(one, other) {
    const [left, top] = ["left", "top"].map((side) => Math.max(one[side], other[side]));
    const [right, bottom] = ["right", "bottom"].map((side) => Math.min(one[side], other[side]));
    return { left, right, top, bottom };
  }

  /** Null if part of it can never be seen. Text may scroll under a sticky bar, which is another layer. */
  function shownPart(box, parent) {
    let [shown, layer, scrolls] = [box, null, false];
    for (let each = parent; each !== document.body; each = each.parentElement) {
      const { overflowX, overflowY, textOverflow, position } = getComputedStyle(each);
      const frame = each.getBoundingClientRect();
      const isPastSide = shown.left < frame.left - 1.5 || shown.right > frame.right + 1.5;
      const isPastEnd = shown.top < frame.top - 1.5 || shown.bottom > frame.bottom + 1.5;
      const isLongName = textOverflow === "ellipsis" && each.textContent.length > 8;
      if (/sticky|fixed/.test(position)) layer ??= each;
      const isScroller = overflowX === "auto" || overflowY === "auto";
      if (isScroller || isLongName) shown = intersection(shown, frame);
      else if (!scrolls && isPastSide && (overflowX !== "visible" || each.matches(".button, .plate, td, th")))
        return null;
      else if (!scrolls && isPastEnd && overflowY !== "visible") return null;
      if (isScroller && each.matches(".status:not(.advice) > p") && isPastEnd) return null;
      scrolls ||= isScroller;
    }
    return scrolls || (shown.left > -1 && shown.right < innerWidth + 1) ? { ...shown, layer } : null;
  }
}
