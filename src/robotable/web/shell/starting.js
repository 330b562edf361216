// The button that starts a game. It asks first if someone is away from a live table.
import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "./catalogues.js";
import { Dialog, button, mainButton } from "./controls.js";
import { leaveFinish } from "./last-game.js";
import { isSlow } from "./pace.js";
import { namesOf } from "./session.js";
import { listed, namer } from "./words.js";

/** @param {{session: Session, type: "start" | "rematch", label: string, disabled?: boolean}} props */
export function StartButton({ session, type, label, disabled }) {
  const [asking, setAsking] = useState(false);
  const away = session.table.seats.filter((seat) => seat.person && !seat.present).map(({ seat }) => seat);
  const close = () => setAsking(false);
  /** @param {number[]} forBots */
  const start = async (forBots) => {
    close();
    leaveFinish(session);
    // These are for the game that has just begun, whose id this session does not know.
    if (await session.send({ type }))
      forBots.forEach((seat) => session.send({ type: "hand_to_bot", seat, game_id: null }));
  };
  const names = listed(away.map(namer(namesOf(session))));
  return [
    mainButton(label, () => (away.length && !isSlow(session.table) ? setAsking(true) : start([])), {
      disabled,
    }),
    asking &&
      (away.length
        ? h(
            Dialog,
            { title: t("people-away", { names, count: away.length }), close },
            h("p", null, t("start-away-help")),
            button(t("start-wait"), close, { class: "primary" }),
            button(t("start-with-bots"), () => start(away)),
            button(t("start-anyway"), () => start([])),
          )
        : h(
            Dialog,
            { title: t("start-all-here"), close },
            mainButton(label, () => start([])),
          )),
  ];
}
