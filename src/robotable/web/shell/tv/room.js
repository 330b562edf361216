// A table as a TV shows it. It shows no header, and its one button opens this device's settings.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Banner } from "../banner.js";
import { loadCatalogues, t } from "../catalogues.js";
import { Dialog, iconButton } from "../controls.js";
import { offerOf, rootClass } from "../games.js";
import { useShownGame } from "../last-game.js";
import { ReactionFeed } from "../reactions.js";
import { DeviceSettings } from "../settings.js";
import { watchSoundBlock } from "../sound.js";
import { loadStyles } from "../styles.js";
import { useTab } from "../tab.js";
import { TvLobby } from "./lobby.js";

const SHEETS = ["room", "lobby", "stage"].map((name) => `/web/shell/tv/${name}.css`);

/** The room, once its styles and words have come. */
export async function loadTvRoom() {
  await Promise.all([loadStyles(SHEETS), loadCatalogues(["tv"])]);
  return TvRoom;
}

function SoundPrompt() {
  const [blocked, setBlocked] = useState(false);
  useEffect(() => watchSoundBlock(setBlocked), []);
  return blocked ? h("p", { class: "sound-prompt", role: "status" }, t("tv-sound")) : null;
}

/** @param {{session: Session, game: TableGame}} props */
function TvRoom({ session, game }) {
  const [menu, setMenu] = useState(false);
  const shown = useShownGame(session, game);
  const { status, table, firstSeq } = shown.session;
  const title = t(offerOf(table).title);
  useTab(session, title);
  return h(
    "div",
    { class: `page tv-room ${rootClass(table.game)}`, "data-status": status, "data-seq": session.seq },
    h(Banner, { session, game, moveOn: shown.moveOn }),
    status === "lobby" || !shown.game.Screen
      ? h(TvLobby, { session, game: /** @type {TableGame & TvSetup} */ (game) })
      : [
          h("header", { class: "unseen" }, h("h1", null, title)),
          h(shown.game.Screen, { session: shown.session, key: firstSeq }),
        ],
    h(ReactionFeed, { session }),
    h(
      "div",
      { class: "tv-corner" },
      h(SoundPrompt, null),
      iconButton("menu", t("table-menu"), () => setMenu(true)),
    ),
    menu && h(Dialog, { title: t("table-menu"), close: () => setMenu(false) }, h(DeviceSettings, null)),
  );
}
