/** @import {Panel} from "../lib/panel.js" */
import { REACTIONS } from "../game/plate.js";
import { h, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { closePanel, menuRow, openPanel, toolButton } from "../lib/panel.js";
import { device } from "../table/device.js";
import { invitationPanel, seatLinkPanel } from "./links.js";
import { peoplePanel } from "./people.js";
import { rulesPanel } from "./rules.js";
import { settingsPanel } from "./settings.js";

export function menuButton() {
  return toolButton("menu", t("Menu"), menuPanel);
}

/**
 * @param {import("../types.js").Command} command
 * @param {number} seat
 */
function sendAndClose(command, seat) {
  device.send(command, seat);
  closePanel();
}

/** @type {Panel} */
function menuPanel(view) {
  const { seat } = view;
  const playing = seat !== null && view.game && view.phase !== "finished";
  const reactions =
    playing &&
    Object.entries(REACTIONS).map(([reaction, { emoji, words }]) =>
      h(
        "button.tool",
        { "aria-label": words, title: words, onclick: () => sendAndClose({ type: "react", reaction }, seat) },
        emoji,
      ),
    );
  return {
    title: t("Table {code}", { code: view.code }),
    content: [
      reactions && h("div.reactions", { key: "reactions" }, reactions),
      h(
        "div.rows",
        null,
        menuRow(t("Rules at this table"), () => openPanel(rulesPanel)),
        view.game && menuRow(t("Players"), () => openPanel(peoplePanel)),
        menuRow(t("Invite somebody"), () => openPanel(invitationPanel)),
        Boolean(view.game?.sheet.length) &&
          h(
            "a.row",
            {
              key: "replay",
              href: `/t/${view.code}/games/${view.game_number}#round=${view.game?.sheet.length}`,
            },
            t("Replay the finished rounds"),
            icon("next"),
          ),
        menuRow(t("Settings"), () => openPanel(settingsPanel)),
        seat !== null && menuRow(t("Move to another device"), () => openPanel(seatLinkPanel)),
        playing &&
          !view.seats[seat].away &&
          menuRow(t("Step away, and let a bot play"), () => sendAndClose({ type: "stand_in", seat }, seat)),
        h(
          "a.row",
          { href: "/" },
          h(
            "span",
            null,
            t("Leave"),
            seat !== null && h("small", null, t("Your seat is kept. Come back from the home page.")),
          ),
          icon("next"),
        ),
      ),
    ],
  };
}
