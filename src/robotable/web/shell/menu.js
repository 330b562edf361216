// The table's menu: the host's controls, the players, and this device's settings.
import { h } from "preact";
import { withLinkKey } from "./api.js";
import { Dialog, button } from "./controls.js";
import { DeletionDate } from "./deletion-date.js";
import { People, SureButton } from "./people.js";
import { isHost, isOwner } from "./session.js";
import { DeviceSettings } from "./settings.js";

/** @param {{session: Session, game: GameModule, close: () => void}} props */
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
    { title: "Menu", close },
    running &&
      isHost(session) &&
      h(
        "div",
        { class: "row" },
        table.paused ? button("Resume", act("resume")) : button("Pause", act("pause")),
        button("Add 30 seconds", act("add_time")),
      ),
    running && game.Settings && h(game.Settings, { session }),
    h(People, { session }),
    h(DeletionDate, { session }),
    h(DeviceSettings, null),
    !session.tv &&
      h("a", { href: `/tv/${table.code}${withLinkKey()}`, target: "_blank" }, "Open the TV view"),
    running &&
      isOwner(session) &&
      h(SureButton, { label: "End this game for everyone", act: act("end_game") }),
  );
}
