import { useLayoutEffect, useState } from "preact/hooks";

const COUNT = 700;

export const isMotionUnwanted = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A number that counts its way to each new value. */
export function useCounted(value: number, from = value) {
  const [shown, show] = useState(isMotionUnwanted() ? value : from);
  useLayoutEffect(() => {
    if (shown === value || isMotionUnwanted()) return show(value);
    const began = performance.now();
    let frame = requestAnimationFrame(function step() {
      const share = Math.min(1, (performance.now() - began) / COUNT);
      show(Math.round(shown + (value - shown) * share));
      if (share < 1) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return shown;
}
