// The button that starts a game. It asks first if someone is away from a live table.
import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "./catalogues.js";
import { Dialog, button, mainButton } from "./controls.js";
import { leaveFinish } from "./last-game.js";
import { isSlow } from "./pace.js";
import { namesOf } from "./session.js";
import { listed, namer } from "./words.js";

/** Why the game cannot start yet. @param {Table} table @param {Pick<GameSetup, "obstacle">} game */
export function obstacle(table, game) {
  const count = table.seats.filter((seat) => !seat.left).length;
  if (count < table.fewest) return t("lobby-too-few", { count: table.fewest - count });
  if (count > table.most) return t("error-too-many-players", { most: table.most, count });
  return game.obstacle?.(table) ?? null;
}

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
