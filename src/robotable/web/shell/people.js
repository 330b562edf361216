// The list of who is at the table, with what the host may do about each.
import { h } from "preact";
import { useState } from "preact/hooks";
import { request, tablePath } from "./api.js";
import { t } from "./catalogues.js";
import { Dialog, OptionRow, button, iconButton } from "./controls.js";
import { manifestOf } from "./games.js";
import { LinkCard } from "./invitation.js";
import { isSlow } from "./pace.js";
import { seats } from "./preferences.js";
import { avatar } from "./robot.js";
import { isHost, isOwner } from "./session.js";
import { toastError } from "./toasts.js";

/** A word for a seat that is not simply a person who is here. @param {Seat | undefined} seat */
export function seatState(seat) {
  if (!seat) return "";
  if (seat.left) return t("seat-left");
  if (seat.bot) return t("seat-bot", { level: String(seat.level) });
  return seat.present ? "" : t("seat-away");
}

/** @param {string} text */
export const tag = (text) => text && h("span", { class: "tag" }, text);

/** A button for what cannot be undone: the first tap only arms it. @param {{label: string, act: () => void}} props */
export function SureButton({ label, act }) {
  const [armed, setArmed] = useState(false);
  return button(armed ? t("button-tap-again", { label }) : label, armed ? act : () => setArmed(true), {
    class: "danger",
    onBlur: () => setArmed(false),
  });
}

/** @param {{session: Session, seat: Seat, close: () => void}} props */
function SeatMenu({ session, seat, close }) {
  const [link, setLink] = useState(/** @type {Link | null} */ (null));
  const { code } = session.table;
  const own = seat.seat === session.seat;
  /** @param {string} type */
  const act = (type) => () => {
    session.send(type === "leave" ? { type } : { type, seat: seat.seat });
    close();
  };
  const move = () =>
    request(tablePath(code, `/seats/${seat.seat}/invite`), {}, seats()[code]).then(setLink, toastError);
  const owner = isOwner(session);
  const playing = session.status === "playing";
  const mayHost = isSlow(session.table) ? seat.person : seat.present;
  const removable = owner || (!playing && !seat.person);
  return h(
    Dialog,
    { title: seat.name, close },
    link
      ? h(LinkCard, { link }, h("p", null, t("seat-move-help")))
      : [
          (own || (owner && !seat.present)) && button(seat.person ? t("seat-move") : t("seat-give"), move),
          playing && !seat.bot && button(t("seat-to-bot"), act("hand_to_bot")),
          owner && !own && mayHost && button(t("seat-make-host"), act("make_host")),
          own
            ? h(SureButton, { label: t("seat-leave"), act: act("leave") })
            : removable && h(SureButton, { label: t("seat-remove"), act: act("remove") }),
          !own && !owner && h("p", { class: "quiet" }, t("error-not-host.stand-in")),
        ],
  );
}

/** @returns {Choice} */
const lockChoice = () => ({
  key: "locked",
  label: t("people-lock"),
  help: t("people-lock-help"),
});

/** @param {{session: Session, seat: Seat}} props */
const Removed = ({ session, seat }) =>
  h(
    "li",
    null,
    h("bdi", { class: "quiet" }, seat.name),
    tag(t("seat-removed")),
    button(t("seat-restore"), () => session.send({ type: "restore", seat: seat.seat }), {
      class: "restore",
      "aria-label": t("seat-restore-to", { name: seat.name }),
    }),
  );

/** @param {{session: Session}} props */
function AddBot({ session }) {
  const [level, setLevel] = useState("medium");
  /** @param {Event} event */
  const onChange = (event) => setLevel(/** @type {HTMLSelectElement} */ (event.currentTarget).value);
  return h(
    "div",
    { class: "row" },
    h(
      "select",
      { "aria-label": t("people-next-bot"), value: level, onChange },
      manifestOf(session.table.game).botLevels.map((value) =>
        h("option", { value }, t("people-bot-level", { level: value })),
      ),
    ),
    button(t("people-add-bot"), () => session.send({ type: "add_bot", level })),
  );
}

/** @param {{session: Session}} props */
export function People({ session }) {
  const [chosen, setChosen] = useState(-1);
  const { table } = session;
  const seated = table.seats.filter((seat) => !seat.left);
  const open = seated.find((seat) => seat.seat === chosen);
  return h(
    "section",
    { class: "stack" },
    h(
      "h2",
      null,
      t("people-title"),
      " ",
      h(
        "span",
        { class: "quiet" },
        table.most <= 12 ? t("people-count", { count: seated.length, most: table.most }) : seated.length,
      ),
    ),
    h(
      "ul",
      { class: "people", "aria-live": "polite" },
      seated.map((seat) =>
        h(
          "li",
          { key: seat.seat },
          avatar(seat.robot),
          h("bdi", null, seat.name),
          tag(seat.seat === session.seat ? t("seat-you") : ""),
          tag(
            seat.seat === table.owner ? t("seat-host") : seat.seat === table.host ? t("seat-stand-in") : "",
          ),
          tag(seatState(seat)),
          (isHost(session) || seat.seat === session.seat) &&
            iconButton("menu", t("seat-options", { name: seat.name }), () => setChosen(seat.seat)),
        ),
      ),
      isOwner(session) &&
        table.seats.map((seat) => seat.removed && h(Removed, { session, seat, key: seat.seat })),
    ),
    isHost(session) && table.free_seat && h(AddBot, { session }),
    isOwner(session) &&
      h(OptionRow, {
        choice: lockChoice(),
        value: table.locked,
        change: (locked) => session.send({ type: locked ? "lock" : "unlock" }),
      }),
    open && h(SeatMenu, { session, seat: open, close: () => setChosen(-1) }),
  );
}
