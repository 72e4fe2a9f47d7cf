import { useLayoutEffect, useRef } from "preact/hooks";
import { useWindowEvent } from "../shared/ui/hooks";
import type { TableController } from "./controller";

const BY_KEYBOARD = "by-keyboard";
const DRUMMING_WITHIN = 900;

/**
 * Keeps a keyboard player's focus on whatever they can do next.
 * A screen marks its first choice with `data-first`, and a group that arrow keys walk with `data-arrows`.
 */
export function useKeyboardPlay() {
  const { classList } = document.documentElement;
  const lastOffered = useRef<HTMLElement | null>(null);

  useWindowEvent("pointerdown", () => classList.remove(BY_KEYBOARD));
  useWindowEvent("keydown", (event) => {
    classList.add(BY_KEYBOARD);
    followArrowKey(event);
  });

  useLayoutEffect(() => {
    const offered = document.querySelector<HTMLElement>("[data-first=true]");
    const isNewOffer = offered !== null && offered !== lastOffered.current;
    lastOffered.current = offered;
    // Somebody who is typing must not have their next letter land on a card.
    if (document.querySelector("dialog[open], input:focus")) return;
    // A screen reader clicks without sending keys, so focus that was lost is picked up for everybody.
    const isLost = document.activeElement === document.body;
    if (isLost || (isNewOffer && classList.contains(BY_KEYBOARD)))
      (offered ?? document.querySelector<HTMLElement>("h1[tabindex]"))?.focus({ preventScroll: true });
  });
}

/** Somebody who drums on the space bar to hurry the bots must not make a move with it when their turn comes. */
export function useKeysToSkip(table: TableController) {
  const skippedAt = useRef(-Infinity);
  useWindowEvent("keydown", (event) => {
    const { key, target, timeStamp } = event;
    const isOn = (selector: string) => target instanceof Element && target.closest(selector);
    const isWaiting = table.seats.may("hurry") && !table.seats.mover;
    const isDrumming = key === " " && (isWaiting || timeStamp - skippedAt.current < DRUMMING_WITHIN);
    const isFree = !isOn("a, button, input, dialog, [tabindex='0']") || (isDrumming && isOn(".calls, .hand"));
    if ((key !== " " && key !== "Enter") || !isFree) return;
    event.preventDefault();
    skippedAt.current = timeStamp;
    table.skipPause();
  });
}

function followArrowKey(event: KeyboardEvent) {
  const { key, target } = event;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!step || !(target instanceof HTMLButtonElement)) return;
  const buttons = [...(target.closest("[data-arrows]")?.querySelectorAll("button") ?? [])];
  buttons.at((buttons.indexOf(target) + step) % buttons.length)?.focus();
  event.preventDefault();
}
