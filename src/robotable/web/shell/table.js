// The page of one table: taking a seat, then the lobby or the game.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { closedText, learnLinkKey, request, tablePath, useAnswer } from "./api.js";
import { t } from "./catalogues.js";
import { connect } from "./connection.js";
import { button, mainButton } from "./controls.js";
import { submitting } from "./forms.js";
import { offerOf } from "./games.js";
import { Notice } from "./header.js";
import { LanguageSwitch } from "./language-switch.js";
import { usePlayerName } from "./name-field.js";
import { ownToken, takeOwnSeat, useOwnSeat } from "./own-seat.js";
import { currentPlayer, lastName } from "./player.js";
import { keepSeat, seats } from "./preferences.js";
import { nameOf, namesOf, useSession } from "./session.js";
import { toastError } from "./toasts.js";
import { namer } from "./words.js";

const RESTORE_CHECK_MS = 3000;
const MOST_GREETERS = 8;

const carryOnText = () => t("games-carry-on", { name: namer([lastName()])(0) });

/** @param {{session: Session, sit: (token: string) => void, watch: () => void}} props */
function TakeSeat({ session, sit, watch }) {
  const { fields, player, settle } = usePlayerName();
  const { table } = session;
  const own = useOwnSeat(table.code);
  // A seat that is in use on another device moves only with a tap.
  useEffect(() => {
    if (own !== null && !table.seats[own]?.present) takeOwnSeat(table.code).then(sit, toastError);
  }, [own]);
  const onSubmit = submitting(() =>
    settle()
      .then((name) => request(tablePath(table.code, "/seats"), { name }))
      .then(({ token }) => sit(token), toastError),
  );
  const returning = own !== null && player === currentPlayer();
  return h(
    Notice,
    {
      title: t("visit-title", { game: t(offerOf(table).title), host: nameOf(session, table.host) }),
      robots: table.seats.slice(0, MOST_GREETERS).map(({ robot }) => robot),
    },
    table.closed && own === null
      ? h("p", null, closedText(table))
      : h(
          "form",
          { class: "stack", onSubmit },
          fields,
          h("button", { class: "primary", "data-main": true }, returning ? carryOnText() : t("visit-sit")),
        ),
    button(t("visit-watch"), watch),
    session.status === "playing" && own === null && h("p", { class: "quiet" }, t("visit-other-device")),
    h(LanguageSwitch, null),
  );
}

/** A device holds one seat at a table. @param {{name: string, accept: () => void, decline: () => void}} props */
const SecondSeat = ({ name, accept, decline }) =>
  h(
    Notice,
    { title: t("visit-second-seat", { name }) },
    h("p", null, t("visit-second-seat-help", { name })),
    mainButton(t("visit-stay", { name }), decline),
    button(t("visit-use-link"), accept, { class: "danger" }),
  );

/**
 * @param {{code: string, token: string | undefined, sit: (token: string | undefined) => void, giveUp: () => void, justOpened: boolean}} props
 */
function Unseated({ code, token, sit, giveUp, justOpened }) {
  const own = useOwnSeat(code);
  useEffect(() => void (own !== null && justOpened && giveUp()), [own]);
  useEffect(() => {
    let close = () => {};
    const timer = setInterval(() => {
      close();
      close = connect(code, token, { update: () => sit(token) }).close;
    }, RESTORE_CHECK_MS);
    return () => {
      clearInterval(timer);
      close();
    };
  }, []);
  return h(
    Notice,
    { title: t("visit-unseated") },
    h("p", null, t("visit-unseated-why")),
    own === null
      ? h("p", { class: "quiet" }, t("visit-unseated-help"))
      : mainButton(carryOnText(), () => takeOwnSeat(code).then(sit, toastError)),
    button(t("visit-back"), giveUp),
  );
}

/**
 * @typedef {object} VisitProps
 * @property {string} code
 * @property {boolean} tv
 * @property {import("preact").FunctionComponent<{session: Session, game: TableGame, join: () => void}>} Room
 * @property {string | undefined} token
 * @property {(token: string | undefined) => void} sit
 * @property {{accept: () => void, decline: () => void} | null} invitation  of a link that moves a seat here
 */

/** @param {VisitProps} props */
function Visit({ code, tv, Room, token, sit, invitation }) {
  const { drawn, online, heldUp, ended } = useSession(code, token, tv);
  const [watching, setWatching] = useState(tv || location.hash === "#watch");
  /** @param {boolean} watch */
  const choose = (watch) => {
    setFragment(watch ? "#watch" : "");
    setWatching(watch);
  };
  const leaving = drawn?.session.pending.some((action) => action.type === "leave");
  const forget = () => {
    // The seat may have moved to another tab of this same browser, whose token must stay.
    if (seats()[code] === token) keepSeat(code, null);
  };
  useEffect(() => void (ended && (leaving || ended === "missing") && forget()), [ended]);
  useAnswer(drawn && code, () => learnLinkKey(code, token));
  const nothingToLose = !token || Boolean(ended);
  useEffect(() => void (nothingToLose && invitation?.accept()), [nothingToLose, Boolean(invitation)]);

  if (ended === "missing")
    return h(Notice, { title: t("visit-missing", { code }) }, h("a", { href: "/" }, t("visit-missing-help")));
  if (invitation && nothingToLose) return h(Notice, { title: t("visit-moving") });
  if (ended) {
    const giveUp = () => {
      forget();
      sit(ownToken(code));
    };
    return h(Unseated, { code, token, sit, giveUp, justOpened: !drawn });
  }
  if (heldUp)
    return h(
      Notice,
      { title: t("visit-wait") },
      h("p", { role: "alert" }, heldUp),
      h("p", { class: "quiet" }, t("visit-wait-help")),
    );
  if (!drawn) return online ? null : h(Notice, { title: t("visit-connecting") });
  const { session, game } = drawn;
  if (invitation) return h(SecondSeat, { name: namer(namesOf(session))(session.seat ?? -1), ...invitation });
  if (!token && !watching) return h(TakeSeat, { session, sit, watch: () => choose(true) });
  return h(Room, { session, game, join: () => choose(false) });
}

/** @param {string} fragment */
const setFragment = (fragment) =>
  history.replaceState(null, "", location.pathname + location.search + fragment);

const inviteInAddress = () => new URLSearchParams(location.hash.slice(1)).get("invite");

/** @param {Pick<VisitProps, "code" | "tv" | "Room">} props */
export function TablePage({ code, tv, Room }) {
  // Each visit has a connection of its own.
  const [visit, setVisit] = useState({ token: tv ? undefined : ownToken(code), number: 0 });
  const [invite, setInvite] = useState(inviteInAddress);
  /** @param {string | undefined} token */
  const sit = (token) => {
    if (token) keepSeat(code, token);
    setVisit(({ number }) => ({ token, number: number + 1 }));
  };
  const decline = () => {
    setFragment("");
    setInvite(null);
  };
  const accept = () =>
    request(tablePath(code, "/rejoin"), { invite })
      .then((seated) => sit(seated.token), toastError)
      .then(decline);
  useEffect(() => {
    document.documentElement.classList.toggle("tv", tv);
    addEventListener("hashchange", () => setInvite(inviteInAddress()));
  }, []);
  const invitation = invite ? { accept, decline } : null;
  return h(Visit, { code, tv, Room, token: visit.token, sit, invitation, key: visit.number });
}
