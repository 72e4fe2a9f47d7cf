import { useLayoutEffect } from "preact/hooks";

export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  handler: (event: WindowEventMap[Type]) => void,
) {
  useLayoutEffect(() => {
    addEventListener(type, handler);
    return () => removeEventListener(type, handler);
  }, [type, handler]);
}
