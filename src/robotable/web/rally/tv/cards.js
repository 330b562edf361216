// Program cards and registers, as a TV draws them.
import { h } from "preact";
import { t } from "../../shell/catalogues.js";
import { icon } from "../../shell/icons.js";
import { cardLabel, glyph } from "../cards.js";

/** @param {Rally.Figure["registers"][0]} face @param {{now?: boolean, locked?: boolean}} [state] */
export function tvCard(face, { now, locked } = {}) {
  const shown = typeof face === "number";
  const classes = ["program-card", shown ? "face-up" : (face ?? "empty"), now && "now", locked && "locked"];
  return h(
    "span",
    {
      class: classes.filter(Boolean).join(" "),
      ...(shown && { role: "img", "aria-label": cardLabel(face) }),
    },
    shown && [glyph(face), h("small", null, face)],
    face === "open" && !locked && t("rally-flop.initial"),
    locked && (!shown || !now) && icon("lock"),
  );
}

/** @param {number[]} flop @param {(card: number) => boolean} isPlayed */
export const flopCards = (flop, isPlayed) =>
  h(
    "div",
    { class: "tv-flop", role: "group", "aria-label": t("rally-flop") },
    h("b", { "aria-hidden": true }, t("rally-flop.token")),
    flop.map((card) => tvCard(card, { now: isPlayed(card) })),
  );

export const theButton = () =>
  h(
    "span",
    { class: "dealer-button", role: "img", "aria-label": t("rally-roster-button.label") },
    t("rally-roster-button.initial"),
  );
