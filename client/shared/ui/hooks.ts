import { useLayoutEffect, useState } from "preact/hooks";

export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  handler: (event: WindowEventMap[Type]) => void,
) {
  useLayoutEffect(() => {
    addEventListener(type, handler);
    return () => removeEventListener(type, handler);
  }, [type, handler]);
}

export function useMediaQuery(query: string) {
  const [media] = useState(() => matchMedia(query));
  const [, redraw] = useState(media.matches);
  useLayoutEffect(() => {
    media.onchange = () => redraw(media.matches);
    return () => {
      media.onchange = null;
    };
  }, [media]);
  return media.matches;
}

export function useWakeLock(wanted: boolean) {
  useLayoutEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const request = () => {
      // Plain http has no wake lock, and a phone that is saving power refuses one.
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
    };
    request();
    // A page loses its lock whenever it is hidden.
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}

export function useTitleMark(mark: string) {
  useLayoutEffect(() => {
    if (!mark) return;
    const { title } = document;
    document.title = `● ${mark} · ${title}`;
    return () => {
      document.title = title;
    };
  }, [mark]);
}
