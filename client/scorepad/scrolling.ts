import { useLayoutEffect, useRef } from "preact/hooks";

/** Starts each new round at the top, and after that scrolls only to keep the bidder above the buttons. */
export function useBidderInSight(round: number | null | undefined) {
  const shown = useRef<{ round: number; bidder: string | undefined } | null>(null);
  useLayoutEffect(() => {
    if (!round) return;
    const row = document.querySelector<HTMLElement>(".bidders > .bidding");
    const buttons = document.querySelector(".round > .desk");
    const before = shown.current;
    shown.current = { round, bidder: row?.dataset.player };
    if (!before) return;
    if (round !== before.round) scrollTo(0, 0);
    else if (row && buttons && row.dataset.player !== before.bidder)
      scrollBy(0, Math.max(0, row.getBoundingClientRect().bottom - buttons.getBoundingClientRect().top));
  });
}
