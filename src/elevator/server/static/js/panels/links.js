/**
 * @import {Links, View} from "../types.js"
 * @import {Panel} from "../lib/panel.js"
 */
import { h } from "../lib/dom.js";
import { problem } from "../lib/forms.js";
import { api } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { Fetched } from "../lib/redraw.js";
import { loopbackNote, shared } from "../parts/share.js";
import { device } from "../table/device.js";

/** @type {Fetched<Links>} */
const open = new Fetched();
/** @type {Fetched<Links>} */
const secret = new Fetched();

/** @param {View} view */
export function invitation({ code }) {
  const links = open.about(code, () => api(`tables/${code}/links`)).value;
  return h(
    "div.invitation",
    null,
    h(
      "p.code",
      null,
      h("small", null, t("Table code")),
      h("b", { "data-code": code, translate: "no" }, code),
    ),
    links ? shared(links.invitation, t("The invitation link")) : problem(open.problem),
    links?.loopback_only && device.hosting && loopbackNote(),
  );
}

/** @type {Panel} */
export function invitationPanel(view) {
  return { title: t("Invite somebody"), content: invitation(view) };
}

/** @type {Panel} */
export function seatLinkPanel({ code, seat }) {
  const token = seat === null ? null : device.tokenOf(seat);
  const links = secret.about(token, () => api(`tables/${code}/links`, { token })).value;
  // The last answer may be for another seat of a shared device.
  const link = token && links?.seat?.url.endsWith(token) && links.seat;
  return {
    title: t("Move to another device"),
    content: h(
      "div.invitation",
      null,
      h(
        "p.warning",
        null,
        t(
          "Open this on your other device. Keep it private: whoever has it holds your seat and sees your cards.",
        ),
      ),
      link ? shared(link, t("Your private link")) : problem(secret.problem),
      links?.loopback_only && loopbackNote(),
    ),
  };
}
