// This device's games, or with a code one group.

import { groupScreen } from "./history/group.js";
import { yourGames } from "./history/your_games.js";
import { byId, patch } from "./lib/dom.js";
import { drawPanel } from "./lib/panel.js";
import { drawWith } from "./lib/redraw.js";

const { group } = byId("app").dataset;

if (group) addEventListener("hashchange", () => location.reload());
drawWith(() => {
  patch(byId("app"), group ? groupScreen(group) : yourGames());
  drawPanel({});
});
