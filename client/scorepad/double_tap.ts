const PIXELS = 20;
// Several bids of 0 in a row are tapped fast on purpose, but not this fast.
const SAME_KIND_WITHIN = 200;
const OTHER_KIND_WITHIN = 500;

type Click = Pick<MouseEvent, "timeStamp" | "clientX" | "clientY" | "detail">;

/** The buttons under the thumb change with every entry, so half of a double tap would write another one. */
export class DoubleTapGuard {
  #last: { kind: string; click: Click } | null = null;

  /** Makes a click handler that ignores the second half of a double tap. */
  once(kind: string, action: () => void) {
    return (click: Click) => {
      if (this.#isSecondHalf(kind, click)) return;
      this.#last = { kind, click };
      action();
    };
  }

  #isSecondHalf(kind: string, { timeStamp, clientX, clientY, detail }: Click) {
    const byKeyboard = detail === 0;
    if (!this.#last || byKeyboard) return false;
    const { kind: lastKind, click: last } = this.#last;
    const isSoon = timeStamp - last.timeStamp < (kind === lastKind ? SAME_KIND_WITHIN : OTHER_KIND_WITHIN);
    return isSoon && Math.hypot(clientX - last.clientX, clientY - last.clientY) < PIXELS;
  }
}
