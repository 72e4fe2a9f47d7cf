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
