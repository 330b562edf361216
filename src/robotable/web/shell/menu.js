// The table's menu: the host's controls, the players, and this device's settings.
import { h } from "preact";
import { withLinkKey } from "./api.js";
import { t } from "./catalogues.js";
import { TableClub } from "./club-tables.js";
import { Dialog, button } from "./controls.js";
import { DeletionDate } from "./deletion-date.js";
import { inThisLanguage } from "./language.js";
import { lengthOf, onLongClock } from "./pace.js";
import { People, SureButton } from "./people.js";
import { ReactionSwitches } from "./reactions.js";
import { isHost, isOwner } from "./session.js";
import { DeviceSettings } from "./settings.js";
import { TableHistory } from "./table-history.js";

/** @param {{session: Session, game: TableGame, close: () => void}} props */
export function Menu({ session, game, close }) {
  const { table } = session;
  const running = session.status === "playing";
  const hours = Number(table.options.pace_hours);
  /** @param {string} type @param {object} [fields] */
  const act = (type, fields) => () => {
    session.send({ type, ...fields });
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
        onLongClock(session)
          ? button(t("pace-add-time", lengthOf(hours)), act("add_time", { hours }))
          : button(t("table-add-time"), act("add_time")),
      ),
    running && game.Settings && h(game.Settings, { session }),
    h(People, { session }),
    h(TableHistory, { session }),
    h(TableClub, { session }),
    h(DeletionDate, { session }),
    h(ReactionSwitches, { session }),
    h(DeviceSettings, null),

    h("a", { href: inThisLanguage(`/tv/${table.code}${withLinkKey()}`), target: "_blank" }, t("table-tv")),
    running && isOwner(session) && h(SureButton, { label: t("table-end-game"), act: act("end_game") }),
  );
}
