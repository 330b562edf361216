// Quick reactions: the button that sends one, those that have just come, and the switches that mute them.
import { h } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { respond, tablePath } from "./api.js";
import { t } from "./catalogues.js";
import { OptionRow, button, iconButton } from "./controls.js";
import { ownToken } from "./own-seat.js";
import { recall, usePreference } from "./preferences.js";
import { REACTIONS, reactionPicture } from "./reaction-pictures.js";
import { avatar } from "./robot.js";
import { isHost, nameOf, onReaction } from "./session.js";
import { toastError } from "./toasts.js";

const SHOWN_MS = 3200; // As long as the animation in reactions.css.
const MOST_ON_TV = 4; // More would reach over the board.
const MOST_ELSEWHERE = 3;

/** @param {Session} session */
const muted = ({ table }) => table.reactions_muted || !recall("reactions", true);

/** Two taps: the button, and then one of the pictures that take the header's place. @param {{session: Session}} props */
export function ReactButton({ session }) {
  const [open, setOpen] = useState(false);
  if (session.seat === null || muted(session)) return null;
  return [
    iconButton("smile", t("reactions-send"), () => setOpen(true), { "aria-expanded": open }),
    open && h(Picker, { code: session.table.code, close: () => setOpen(false) }),
  ];
}

/** @param {{code: string, close: () => void}} props */
function Picker({ code, close }) {
  const row = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const opener = document.activeElement;
    row.current?.querySelector("button")?.focus();
    /** @param {PointerEvent} event */
    const closeIfOutside = (event) => row.current?.contains(/** @type {Node} */ (event.target)) || close();
    addEventListener("pointerdown", closeIfOutside);
    return () => {
      removeEventListener("pointerdown", closeIfOutside);
      if (opener instanceof HTMLElement && row.current?.contains(document.activeElement)) opener.focus();
    };
  }, []);
  /** It is never sent again, since a late one would mean something else. @param {string} reaction */
  const send = (reaction) => {
    close();
    respond(tablePath(code, "/reactions"), { reaction }, { token: ownToken(code) }, 0).catch(toastError);
  };
  return h(
    "div",
    {
      class: "reaction-picker",
      ref: row,
      role: "group",
      "aria-label": t("reactions-title"),
      onKeyDown: (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && close(),
    },
    REACTIONS.map((reaction) => {
      const name = t(`reaction-${reaction}`);
      return button(reactionPicture(reaction), () => send(reaction), { "aria-label": name, title: name });
    }),
    iconButton("close", t("dialog-close"), close),
  );
}

/** The latest reactions, one for each seat. It belongs in the header, or anywhere on a TV. @param {{session: Session}} props */
export function ReactionFeed({ session }) {
  const [shown, setShown] = useState(/** @type {(Wire.Reaction & {key: number})[]} */ ([]));
  useEffect(() => {
    const most = session.tv ? MOST_ON_TV : MOST_ELSEWHERE;
    let count = 0;
    return onReaction((message) => {
      if (!REACTIONS.includes(message.reaction)) return;
      const newest = { ...message, key: count++ };
      setShown((all) => [...all.filter(({ seat }) => seat !== newest.seat), newest].slice(-most));
      setTimeout(() => setShown((all) => all.filter((each) => each !== newest)), SHOWN_MS);
    });
  }, []);
  return h(
    "div",
    { class: session.tv ? "reaction-feed large" : "reaction-feed", role: "log" },
    !muted(session) &&
      shown.map(({ key, seat, reaction }) =>
        h(
          "p",
          { key },
          avatar(session.table.seats[seat]?.robot, reaction === "oops" ? "sad" : "happy"),
          h("bdi", null, nameOf(session, seat)),
          h("span", { role: "img", "aria-label": t(`reaction-${reaction}`) }, reactionPicture(reaction)),
        ),
      ),
  );
}

/** @param {{session: Session}} props */
export function ReactionSwitches({ session }) {
  const [wanted, setWanted] = usePreference("reactions", true);
  const allowed = !session.table.reactions_muted;
  const help = allowed ? t("reactions-here.help") : t("error-reactions-muted");
  return [
    isHost(session) &&
      h(OptionRow, {
        choice: { key: "reactions", label: t("reactions-at-table"), help: t("reactions-at-table.help") },
        value: allowed,
        change: (allow) => session.send({ type: "mute_reactions", muted: !allow }),
      }),
    h(OptionRow, {
      choice: { key: "reactions", label: t("reactions-here"), help },
      value: wanted && allowed,
      change: allowed ? setWanted : null,
    }),
  ];
}
