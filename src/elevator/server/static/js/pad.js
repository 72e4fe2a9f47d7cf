// The page of a scorepad, or with no code the form that opens one.

import { byId, h, patch } from "./lib/dom.js";
import { problem } from "./lib/forms.js";
import { t } from "./lib/i18n.js";
import { drawPanel } from "./lib/panel.js";
import { drawWith } from "./lib/redraw.js";
import { pen } from "./pad/pen.js";
import { keepBidderInSight } from "./pad/round.js";
import { padScreen } from "./pad/screen.js";
import { setupScreen } from "./pad/setup.js";
import { frame } from "./parts/frame.js";

function waitingScreen() {
  if (pen.farewell) return frame("door", {}, problem(pen.farewell));
  return h("p.waiting", { role: "status" }, pen.lost ? t("Reconnecting…") : t("Going up…"));
}

function draw() {
  const { view } = pen;
  patch(byId("app"), view ? padScreen(view) : pen.code ? waitingScreen() : setupScreen());
  drawPanel(view);
  keepBidderInSight();
}

if (pen.code) {
  addEventListener("hashchange", () => location.reload());
  pen.connect();
}
drawWith(draw);
