import { useRef } from "preact/hooks";
import { t } from "../shared/i18n";
import { Button, Icon } from "../shared/ui/basics";
import { useWindowEvent } from "../shared/ui/hooks";
import type { ReplayController } from "./controller";

const SWIPE_PIXELS = 50;

/** The buttons that step through the replay. While they are shown, arrow keys and swipes do the same. */
export function Steps({ replay }: { replay: ReplayController }) {
  const touchStart = useRef({ clientX: 0, clientY: 0 });

  useWindowEvent("keydown", (event) => {
    const by = ({ ArrowLeft: -1, ArrowRight: 1 } as const)[event.key];
    if (!by || replay.panel || event.target instanceof HTMLSelectElement || event.altKey || event.metaKey)
      return;
    if (event.shiftKey) replay.stepByRound(by);
    else replay.stepByMove(by);
    event.preventDefault();
  });
  useWindowEvent("touchstart", ({ changedTouches }) => {
    touchStart.current = changedTouches[0];
  });
  useWindowEvent("touchend", ({ changedTouches }) => {
    const across = changedTouches[0].clientX - touchStart.current.clientX;
    const down = changedTouches[0].clientY - touchStart.current.clientY;
    if (!replay.panel && Math.abs(across) > Math.max(SWIPE_PIXELS, 2 * Math.abs(down)))
      replay.stepByMove(across < 0 ? 1 : -1);
  });

  const button = (look: string, icon: string, label: string, step: () => void) => (
    <Button look={look} aria-label={label} title={label} onClick={step}>
      <Icon name={icon} />
    </Button>
  );
  return (
    <div class="steps">
      {button("back", "last", t("Previous round"), () => replay.stepByRound(-1))}
      {button("back wide", "next", t("Previous move"), () => replay.stepByMove(-1))}
      {button("primary wide", "next", t("Next move"), () => replay.stepByMove(1))}
      {button("on", "last", t("Next round"), () => replay.stepByRound(1))}
    </div>
  );
}
