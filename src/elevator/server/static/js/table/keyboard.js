// Keeps a keyboard player's focus on whatever they can do next.

const { classList } = document.documentElement;
/** @type {Element | null} */
let offered = null;

addEventListener("pointerdown", () => classList.remove("by-keyboard"));

addEventListener("keydown", (event) => {
  classList.add("by-keyboard");
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const { target } = event;
  if (!step || !(target instanceof HTMLButtonElement)) return;
  const buttons = [...(target.closest("[data-arrows]")?.querySelectorAll("button") ?? [])];
  buttons.at((buttons.indexOf(target) + step) % buttons.length)?.focus();
  event.preventDefault();
});

/** Call after each draw. Screens mark their first choice with `data-first`. */
export function keepFocus() {
  const first = document.querySelector("[data-first]");
  const fresh = first !== offered;
  offered = first;
  if (document.querySelector("dialog[open]")) return;
  // A screen reader clicks without sending keys, so focus that was lost is always picked up.
  const lost = document.activeElement === document.body;
  const next = first ?? document.querySelector("h1[tabindex]");
  if (next instanceof HTMLElement && (lost || (fresh && first && classList.contains("by-keyboard"))))
    next.focus({ preventScroll: true });
}
