// The list of who is at the table, with what the host may do about each.
import { h } from "preact";
import { useState } from "preact/hooks";
import { request } from "./api.js";
import { Dialog, button, iconButton } from "./controls.js";
import { LinkCard } from "./invitation.js";
import { seats } from "./preferences.js";
import { isHost } from "./session.js";
import { toastError } from "./toasts.js";
import { capital } from "./words.js";

const LEVELS = ["easy", "medium", "hard"];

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
    request(`tables/${code}/seats/${seat.seat}/invite`, {}, seats()[code]).then(setLink, toastError);
  return h(
    Dialog,
    { title: seat.name, close },
    link
      ? h(LinkCard, { link }, h("p", null, "Open this on the other device. It works once."))
      : [
          button(seat.person ? "Move to another device" : "Give this seat to a person", move),
          session.status === "playing" && !seat.bot && button("Let a bot play for now", act("hand_to_bot")),
          !own && seat.present && button("Make host", act("make_host")),
          h(
            SureButton,
            own ? { label: "Leave the table", act: act("leave") } : { label: "Remove", act: act("remove") },
          ),
        ],
  );
}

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
      LEVELS.map((value) => h("option", { value }, capital(value))),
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
          tag(seat.seat === table.host ? "host" : ""),
          tag(seatState(seat)),
          (isHost(session) || seat.seat === session.seat) &&
            iconButton("menu", `Options for ${seat.name}`, () => setChosen(seat.seat)),
        ),
      ),
    ),
    isHost(session) && !table.closed && h(AddBot, { session }),
    open && h(SeatMenu, { session, seat: open, close: () => setChosen(-1) }),
  );
}
