// The list of who is at the table, with what the host may do about each.
import { h } from "preact";
import { useState } from "preact/hooks";
import { request, tablePath } from "./api.js";
import { Dialog, OptionRow, button, iconButton } from "./controls.js";
import { manifestOf } from "./games.js";
import { LinkCard } from "./invitation.js";
import { seats } from "./preferences.js";
import { isHost, isOwner } from "./session.js";
import { toastError } from "./toasts.js";
import { capital } from "./words.js";

/** A word for a seat that is not simply a person who is here. @param {Seat | undefined} seat */
export const seatState = (seat) =>
  !seat ? "" : seat.left ? "left" : seat.bot ? `${seat.level} bot` : seat.present ? "" : "away";

/** @param {string} text */
export const tag = (text) => text && h("span", { class: "tag" }, text);

/** A button for what cannot be undone: the first tap only arms it. @param {{label: string, act: () => void}} props */
export function SureButton({ label, act }) {
  const [armed, setArmed] = useState(false);
  return button(armed ? `${label}: tap again` : label, armed ? act : () => setArmed(true), {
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
  const removable = owner || (!playing && !seat.person);
  return h(
    Dialog,
    { title: seat.name, close },
    link
      ? h(LinkCard, { link }, h("p", null, "Open this on the other device. It works once."))
      : [
          (own || (owner && !seat.present)) &&
            button(seat.person ? "Move to another device" : "Give this seat to a person", move),
          playing && !seat.bot && button("Let a bot play for now", act("hand_to_bot")),
          owner && !own && seat.present && button("Make host", act("make_host")),
          own
            ? h(SureButton, { label: "Leave the table", act: act("leave") })
            : removable && h(SureButton, { label: "Remove", act: act("remove") }),
          !own &&
            !owner &&
            h(
              "p",
              { class: "quiet" },
              "You are standing in for the host, so you can only keep the game going.",
            ),
        ],
  );
}

/** @type {Choice} */
const LOCK = {
  key: "locked",
  label: "Closed to newcomers",
  help: "Nobody else can take a seat. They can still watch.",
};

/** @param {{session: Session, seat: Seat}} props */
const Removed = ({ session, seat }) =>
  h(
    "li",
    null,
    h("bdi", { class: "quiet" }, seat.name),
    tag("removed"),
    button("Give seat back", () => session.send({ type: "restore", seat: seat.seat }), {
      class: "restore",
      "aria-label": `Give seat back to ${seat.name}`,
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
      { "aria-label": "Level of the next bot", value: level, onChange },
      manifestOf(session.table.game).botLevels.map((value) => h("option", { value }, capital(value))),
    ),
    button("Add a bot", () => session.send({ type: "add_bot", level })),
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
      "Players ",
      h("span", { class: "quiet" }, table.most <= 12 ? `${seated.length} of ${table.most}` : seated.length),
    ),
    h(
      "ul",
      { class: "people", "aria-live": "polite" },
      seated.map((seat) =>
        h(
          "li",
          { key: seat.seat },
          h("bdi", null, seat.name),
          tag(seat.seat === session.seat ? "you" : ""),
          tag(seat.seat === table.owner ? "host" : seat.seat === table.host ? "stand-in host" : ""),
          tag(seatState(seat)),
          (isHost(session) || seat.seat === session.seat) &&
            iconButton("menu", `Options for ${seat.name}`, () => setChosen(seat.seat)),
        ),
      ),
      isOwner(session) &&
        table.seats.map((seat) => seat.removed && h(Removed, { session, seat, key: seat.seat })),
    ),
    isHost(session) && table.free_seat && h(AddBot, { session }),
    isOwner(session) &&
      h(OptionRow, {
        choice: LOCK,
        value: table.locked,
        change: (locked) => session.send({ type: locked ? "lock" : "unlock" }),
      }),
    open && h(SeatMenu, { session, seat: open, close: () => setChosen(-1) }),
  );
}
