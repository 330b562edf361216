// Tells a player, on any page, that an organiser has made a link for them.
import { h, render } from "preact";
import { useState } from "preact/hooks";
import { respond } from "../api.js";
import { loadCatalogues, t } from "../catalogues.js";
import { Dialog, mainButton } from "../controls.js";
import { SureButton } from "../people.js";
import { toastError } from "../toasts.js";
import { namer } from "../words.js";
import { momentText } from "./dates.js";

/** @typedef {Wire.RecoveryNotice & {player: Wire.Profile}} Notice */

/** The player may be any of this device's. @param {Wire.Profile} player @param {string} method @param {string} path */
const askAs = ({ player }, method, path) =>
  respond(`players/me/${path}`, undefined, { method, headers: { "X-Player": player } });

/** @param {{notice: Notice, next: () => void}} props */
function NoticeDialog({ notice: { player, club, club_name, made_at, key_id, opened_at }, next }) {
  const values = {
    name: namer([player.name])(0),
    club: namer([club_name])(0),
    when: momentText(opened_at ?? made_at),
  };
  const cancel = () => askAs(player, "DELETE", `recoveries/${club}`).then(next, toastError);
  const confirm = () => askAs(player, "POST", `keys/${key_id}/confirm`).then(next, toastError);
  return h(
    Dialog,
    { title: t("recovery-title", values), close: next },
    key_id
      ? [
          h("p", null, t("recovery-opened", values)),
          mainButton(t("recovery-lock-out"), cancel),
          h(SureButton, { label: t("recovery-confirm"), act: confirm }),
          h("p", { class: "quiet" }, t("recovery-confirm-help")),
        ]
      : [h("p", null, t("recovery-made", values)), mainButton(t("recovery-cancel"), cancel)],
  );
}

/** One at a time. One that is closed unanswered comes again on the next page. @param {{notices: Notice[]}} props */
function Notices({ notices }) {
  const [done, setDone] = useState(0);
  const notice = notices[done];
  return notice && h(NoticeDialog, { key: done, notice, next: () => setDone(done + 1) });
}

/** @param {Wire.Profile[]} players */
export async function tellOfRecoveries(players) {
  /** @param {Wire.Profile} player @returns {Promise<Notice[]>} */
  const noticesOf = async (player) =>
    (await (await askAs(player, "GET", "recoveries")).json()).map(
      (/** @type {Wire.RecoveryNotice} */ each) => ({
        ...each,
        player,
      }),
    );
  await loadCatalogues(["recovery"]);
  const notices = (await Promise.all(players.map(noticesOf))).flat();
  render(h(Notices, { notices }), document.body.appendChild(document.createElement("div")));
}
