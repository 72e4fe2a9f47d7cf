const WITHIN = { milliseconds: 450, pixels: 16 };

/**
 * A tap often moves or replaces the button that it lands on, so the second half of a double tap would
 * press another. That half is dropped. A button that stays put, such as a card, can still be tapped twice.
 * A part of the page that is marked `data-quick-taps` sees to this itself.
 */
export function guardAgainstDoubleTaps() {
  let last: { click: MouseEvent; control: Element; label: string | null } | null = null;
  const check = (click: MouseEvent) => {
    const byKeyboard = click.detail === 0;
    if (byKeyboard || !(click.target instanceof Element)) return;
    const control = click.target.closest("label, button, a, summary") ?? click.target;
    const label = control.matches("button")
      ? (control.getAttribute("aria-label") ?? control.textContent)
      : null;
    const isAnother = control !== last?.control || label !== last.label;
    if (last && isAnother && isSecondHalf(last.click, click) && !control.closest("[data-quick-taps]")) {
      click.preventDefault();
      click.stopPropagation();
    } else last = { click, control, label };
  };
  addEventListener("click", check, { capture: true });
}

function isSecondHalf(first: MouseEvent, second: MouseEvent) {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < WITHIN.milliseconds && distance < WITHIN.pixels;
}
