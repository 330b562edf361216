// The page of one table: its door, then the lobby or the game.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request } from "./api.js";
import { Dialog, button, iconButton } from "./controls.js";
import { nameField, submitting } from "./forms.js";
import { offerOf, useGame } from "./games.js";
import { Header, Notice } from "./header.js";
import { Invitation } from "./invitation.js";
import { HowToPlay, Lobby } from "./lobby.js";
import { Menu } from "./menu.js";
import { keepSeat, seats, usePreference } from "./preferences.js";
import { isHost, nameOf, useSession } from "./session.js";
import { toastError } from "./toasts.js";

/** @param {{session: Session, sit: (token: string) => void, watch: () => void}} props */
function Door({ session, sit, watch }) {
  const [name, setName] = usePreference("name", "");
  const { table } = session;
  const onSubmit = submitting(() =>
    request(`tables/${table.code}/seats`, { name }).then(({ token }) => sit(token), toastError),
  );
  return h(
    Notice,
    { title: `${offerOf(table).title} with ${nameOf(session, table.host)}` },
    table.closed
      ? h("p", null, table.closed)
      : h(
          "form",
          { class: "stack", onSubmit },
          nameField(name, setName),
          h("button", { class: "primary", "data-main": true }, "Take a seat"),
        ),
    button("Just watch", watch),
    session.status === "playing" &&
      h(
        "p",
        { class: "quiet" },
        "Already playing on another device? The host can move your seat here from the table’s menu.",
      ),
  );
}

/** What keeps the game from going on, if anything does. @param {Session} session @param {boolean} online */
function banner(session, online) {
  const { table, seat } = session;
  if (!online) return ["Reconnecting…"];
  if (session.status !== "playing") return null;
  if (table.paused)
    return ["Paused", isHost(session) && button("Resume", () => session.send({ type: "resume" }))];
  if (table.stopped) return ["Paused until a player returns"];
  if (seat === null || !table.seats[seat].bot) return null;
  return ["A bot plays for you", button("Take back", () => session.send({ type: "take_back" }))];
}

/** @param {{session: Session, game: GameModule, online: boolean, join: () => void}} props */
function Room({ session, game, online, join }) {
  const [dialog, setDialog] = useState(/** @type {"menu" | "invite" | "help" | null} */ (null));
  const close = () => setDialog(null);
  const { table, tv } = session;
  const title = offerOf(table).title;
  const holdUp = banner(session, online);
  useEffect(() => void (document.title = `${table.code} · ${title}`), [title]);
  return h(
    "div",
    { class: "page", "data-status": session.status, "data-seq": session.seq },
    h(
      Header,
      { title },
      holdUp && h("div", { class: "banner", role: "status" }, holdUp),
      session.seat === null && !tv && !table.closed && button("Take a seat", join, { class: "primary" }),
      button(table.code, () => setDialog("invite"), {
        class: "code plain",
        "aria-label": `Table ${table.code}: invite`,
      }),
      iconButton("help", "How to play", () => setDialog("help")),
      iconButton("menu", "Menu", () => setDialog("menu")),
    ),
    session.status === "lobby"
      ? h(Lobby, { session, game })
      : h(game.Screen, { session, key: table.game_id }),
    dialog === "menu" && h(Menu, { session, game, close }),
    dialog === "invite" && h(Dialog, { title: "Invite friends", close }, h(Invitation, { code: table.code })),
    dialog === "help" && h(Dialog, { title: "How to play", close }, h(HowToPlay, { table, game })),
  );
}

/** @param {{code: string, tv: boolean, token: string | undefined, sit: (token: string | undefined) => void}} props */
function Visit({ code, tv, token, sit }) {
  const { session, online, heldUp, ended } = useSession(code, token, tv);
  const game = useGame(session?.table.game);
  const [watching, setWatching] = useState(tv || location.hash === "#watch");
  /** @param {boolean} watch */
  const choose = (watch) => {
    history.replaceState(null, "", watch ? "#watch" : location.pathname);
    setWatching(watch);
  };
  useEffect(() => {
    // The seat may have moved to another tab of this same browser, whose token must stay.
    if (ended && seats()[code] === token) keepSeat(code, null);
  }, [ended]);
  if (ended === "missing")
    return h(
      Notice,
      { title: `There is no table ${code}` },
      h("a", { href: "/" }, "Try another code, or host one"),
    );
  if (ended) {
    const text = "You left, the host removed you, or your seat moved to another device.";
    return h(
      Notice,
      { title: "You no longer have a seat here" },
      h("p", null, text),
      button("Back to the table", () => sit(seats()[code])),
    );
  }
  if (heldUp)
    return h(
      Notice,
      { title: "Please wait a moment" },
      h("p", { role: "alert" }, heldUp),
      h("p", { class: "quiet" }, "This page will try again by itself."),
    );
  if (!session || !game) return online ? null : h(Notice, { title: "Looking for the server…" });
  if (!token && !watching) return h(Door, { session, sit, watch: () => choose(true) });
  return h(Room, { session, game, online, join: () => choose(false) });
}

/** @param {{code: string, tv: boolean}} props */
export function TablePage({ code, tv }) {
  const [token, setToken] = useState(/** @type {string | undefined} */ (tv ? undefined : seats()[code]));
  /** @param {string | undefined} next */
  const sit = (next) => {
    if (next) keepSeat(code, next);
    setToken(next);
  };
  useEffect(() => {
    document.documentElement.classList.toggle("tv", tv);
    const accept = () => {
      const invite = new URLSearchParams(location.hash.slice(1)).get("invite");
      if (!invite) return;
      history.replaceState(null, "", location.pathname);
      request(`tables/${code}/rejoin`, { invite }).then((seated) => sit(seated.token), toastError);
    };
    accept();
    addEventListener("hashchange", accept);
  }, []);
  return h(Visit, { code, tv, token, sit, key: token ?? "" });
}
