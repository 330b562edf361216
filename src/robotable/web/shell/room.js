// A table as a player or a watcher sees it: the header, and the lobby or the game.
import { h } from "preact";
import { useState } from "preact/hooks";
import { Banner } from "./banner.js";
import { t } from "./catalogues.js";
import { Dialog, button, iconButton } from "./controls.js";
import { offerOf, rootClass } from "./games.js";
import { Header } from "./header.js";
import { Invitation } from "./invitation.js";
import { useShownGame } from "./last-game.js";
import { HowToPlay, Lobby } from "./lobby.js";
import { Menu } from "./menu.js";
import { ReactButton, ReactionFeed } from "./reactions.js";
import { useTab } from "./tab.js";

/** @param {{session: Session, game: TableGame, join: () => void}} props */
export function Room({ session, game, join }) {
  const [dialog, setDialog] = useState(/** @type {"menu" | "invite" | "help" | null} */ (null));
  const close = () => setDialog(null);
  const shown = useShownGame(session, game);
  const { table } = session;
  const title = t(offerOf(shown.session.table).title);
  useTab(session, title);
  return h(
    "div",
    {
      class: `page room ${rootClass(shown.session.table.game)}`,
      "data-status": shown.session.status,
      "data-seq": session.seq,
    },
    h(
      Header,
      { title },
      h(ReactionFeed, { session }),
      h(ReactButton, { session }),
      session.seat === null && !table.closed && button(t("visit-sit"), join, { class: "primary" }),
      button(table.code, () => setDialog("invite"), {
        class: "code plain",
        "aria-label": t("table-invite-button", { code: table.code }),
      }),
      iconButton("help", t("table-help"), () => setDialog("help")),
      iconButton("menu", t("table-menu"), () => setDialog("menu")),
    ),
    h(Banner, { session, game, moveOn: shown.moveOn }),
    shown.session.status === "lobby" || !shown.game.Screen
      ? h(Lobby, { session, game })
      : h(shown.game.Screen, { session: shown.session, key: shown.session.firstSeq }),
    dialog === "menu" && h(Menu, { session, game, close }),
    dialog === "invite" &&
      h(Dialog, { title: t("table-invite"), close }, h(Invitation, { code: table.code })),
    dialog === "help" && h(Dialog, { title: t("table-help"), close }, h(HowToPlay, { table, game })),
  );
}
