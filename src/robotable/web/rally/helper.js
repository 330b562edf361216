// The helper, which suggests a program to the players whom the host has chosen.
import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { request, tablePath } from "../shell/api.js";
import { t } from "../shell/catalogues.js";
import { button } from "../shell/controls.js";
import { icon } from "../shell/icons.js";
import { seats } from "../shell/preferences.js";
import { isOwner, useUnconfirmed } from "../shell/session.js";
import { toastError } from "../shell/toasts.js";

/** @param {{session: Session, seat: Seat}} props */
function HelperSwitch({ session, seat }) {
  const [on, change] = useUnconfirmed(seat.helped, (helped) =>
    session.send({ type: "set_helper", seat: seat.seat, helped }),
  );
  return button([on() && icon("check"), h("bdi", null, seat.name)], () => change(!on()), {
    "aria-pressed": on(),
  });
}

/** The host chooses who has the helper, and everyone else sees it. @param {{session: Session | undefined}} props */
export function HelperChoice({ session }) {
  const owner = session && isOwner(session);
  const people = session?.table.seats.filter(
    ({ person, left, helped }) => person && !left && (owner || helped),
  );
  if (!session || !people?.length) return null;
  return h(
    "div",
    { class: "helper-choice", role: "group", "aria-label": t("rally-helper") },
    h("b", null, t("rally-helper")),
    h(
      "div",
      null,
      people.map((seat) =>
        owner ? h(HelperSwitch, { key: seat.seat, session, seat }) : h("bdi", { class: "tag" }, seat.name),
      ),
    ),
    h("small", { class: "quiet" }, owner ? t("rally-helper.choose") : t("rally-helper.chosen")),
  );
}

/** It only places the cards: the player may change them. @param {{code: string, take: (draft: Wire.Rally.Draft) => void}} props */
export function SuggestButton({ code, take }) {
  const [busy, setBusy] = useState(false);
  const shown = useRef(true); // A suggestion that comes late must not land in the next hand.
  useEffect(() => () => void (shown.current = false), []);
  const ask = () => {
    setBusy(true);
    request(tablePath(code, "/rally/suggestion"), undefined, seats()[code])
      .then((draft) => shown.current && take(draft), toastError)
      .finally(() => setBusy(false));
  };
  return button([h("small", null, t("rally-helper.suggest")), h("span", null, icon("bulb"))], ask, {
    class: "tool",
    disabled: busy,
    "aria-label": t("rally-helper.suggest-label"),
  });
}
