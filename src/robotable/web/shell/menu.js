// The table's menu: the host's controls, the players, and this device's settings.
import { h } from "preact";
import { withLinkKey } from "./api.js";
import { t } from "./catalogues.js";
import { Dialog, button } from "./controls.js";
import { DeletionDate } from "./deletion-date.js";
import { People, SureButton } from "./people.js";
import { isHost, isOwner } from "./session.js";
import { DeviceSettings } from "./settings.js";

/** @param {{session: Session, game: TableGame, close: () => void}} props */
export function Menu({ session, game, close }) {
  const { table } = session;
  const running = session.status === "playing";
  /** @param {string} type */
  const act = (type) => () => {
    session.send({ type });
    close();
  };
  return h(
    Dialog,
    { title: t("table-menu"), close },
    running &&
      isHost(session) &&
      h(
        "div",
        { class: "row" },
        table.paused ? button(t("table-resume"), act("resume")) : button(t("table-pause"), act("pause")),
        button(t("table-add-time"), act("add_time")),
      ),
    running && game.Settings && h(game.Settings, { session }),
    h(People, { session }),
    h(DeletionDate, { session }),
    h(DeviceSettings, null),
    !session.tv && h("a", { href: `/tv/${table.code}${withLinkKey()}`, target: "_blank" }, t("table-tv")),
    running && isOwner(session) && h(SureButton, { label: t("table-end-game"), act: act("end_game") }),
  );
}
