// The page of one table: picks the screen that the view calls for.

import { gameScreen } from "./game/screen.js";
import { stage } from "./game/stage.js";
import { byId, h, patch } from "./lib/dom.js";
import { problem } from "./lib/forms.js";
import { t } from "./lib/i18n.js";
import { drawPanel } from "./lib/panel.js";
import { drawWith } from "./lib/redraw.js";
import { lobbyScreen } from "./lobby/screen.js";
import { cue, keepAwake } from "./table/cues.js";
import { device } from "./table/device.js";
import { door, doorScreen } from "./table/door.js";
import { keepFocus } from "./table/keyboard.js";
import { tellNews } from "./table/news.js";
import { page } from "./table/page.js";
import { resultsScreen } from "./table/results.js";

/** @param {import("./types.js").View} view */
function screenFor(view) {
  const seated = device.seats.length > 0;
  if (!seated && !(door.watching && view.game)) return doorScreen(view);
  if (!view.game) return lobbyScreen(view);
  const started = { ...view, game: view.game };
  return view.phase === "finished" && stage.idle ? resultsScreen(started) : gameScreen(started);
}

function waitingScreen() {
  if (!device.farewell)
    return h("p.waiting", { role: "status" }, device.shown?.lost ? t("Reconnecting…") : t("Going up…"));
  return page("door", "Elevator", problem(device.farewell));
}

function draw() {
  const view = device.shown?.ended ? null : device.shown?.view;
  // Between two connections of a shared device, the last picture stays up.
  if (!view && !device.farewell && !device.shown?.lost && byId("app").querySelector("main")) return;
  if (view) {
    stage.follow(view);
    tellNews(view);
  }
  patch(byId("app"), view ? screenFor(view) : waitingScreen());
  drawPanel(view ?? null);
  keepFocus();
  cue(device.mover?.turn ?? null);
  keepAwake(Boolean(view?.game) && view?.phase !== "finished");
}

addEventListener("hashchange", () => device.connect());
device.connect();
drawWith(draw);
