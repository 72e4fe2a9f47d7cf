// The buttons under the thumb change with every entry, so half of a double tap would write another one.

const PIXELS = 20;
// Several bids of 0 in a row are tapped fast on purpose, but not this fast.
const SAME_KIND_WITHIN = 200;
const OTHER_KIND_WITHIN = 500;

let last = { kind: "", time: 0, x: 0, y: 0 };

/**
 * @param {string} kind
 * @param {() => unknown} act
 */
export function once(kind, act) {
  return (/** @type {MouseEvent} */ { timeStamp: time, clientX: x, clientY: y, detail: byPointer }) => {
    const soon = time - last.time < (kind === last.kind ? SAME_KIND_WITHIN : OTHER_KIND_WITHIN);
    if (byPointer && soon && Math.hypot(x - last.x, y - last.y) < PIXELS) return;
    last = { kind, time, x, y };
    act();
  };
}
