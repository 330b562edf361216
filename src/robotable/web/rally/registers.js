// One's own five registers, and the flop.
import { h } from "preact";
import { t } from "../shell/catalogues.js";
import { icon } from "../shell/icons.js";
import { cardFace, cardLabel, cardName, glyph } from "./cards.js";
import { portrait } from "./robots.js";
import { buttonDisc } from "./roster.js";

/** @typedef {{slot: Rally.Slot | "hidden", pencil?: number | null, pair?: Rally.Pair | null, locked: boolean, now?: boolean, staysOpen?: boolean}} Register */

/** @param {number | null | undefined} pencil */
export const flopToken = (pencil) => [
  pencil ? [h("span", { class: "priority" }, pencil), icon("pencil"), glyph(pencil)] : null,
  h("b", null, t("rally-flop.token")),
];

/** With `handlers` it is a button. @param {Register} register @param {number} index @param {Record<string, unknown>} [handlers] */
export function registerSlot({ slot, pencil, pair, locked, now, staysOpen }, index, handlers) {
  const card = typeof slot === "number";
  const open = slot === "open" && !locked;
  const shown = card ? slot : open && pencil;
  const label = t("rally-register", {
    register: index + 1,
    holds: card ? "card" : open ? (pencil ? "pencil" : "open") : staysOpen ? "will-be-open" : "empty",
    card: shown ? cardLabel(shown) : "",
    pairing: pair ? "paired" : "single",
    partner: pair ? cardName(pair.card) : "",
    lock: locked ? "locked" : "free",
  });
  const attributes = {
    class: `playing-card ${card ? "" : open ? "token" : "vacant"} ${locked ? "locked" : ""} ${now ? "now" : ""}`,
    "data-register": locked ? undefined : index,
    "aria-label": label,
  };
  const content = [
    card ? cardFace(slot) : open ? flopToken(pencil) : !locked && h("b", null, index + 1),
    staysOpen && slot === null && h("small", null, t("rally-register-open")),
    locked && icon("lock"),
    pair && h("span", { class: "partner" }, glyph(pair.card)),
  ];
  return handlers && !locked
    ? h("button", { type: "button", ...attributes, ...handlers }, content)
    : h("div", { role: "img", ...attributes }, content);
}

/** @param {Rally.Scene} scene @param {Rally.Figure} figure @param {Rally.Program} pencils @returns {Register[]} */
export const programmed = (scene, figure, pencils) =>
  figure.registers.map((face, index) => ({
    slot:
      (face === "open" && figure.played?.[index]) ||
      (typeof face === "number" || figure.condition !== "running" ? face : (scene.program?.[index] ?? face)),
    pencil: pencils[index],
    locked: figure.condition !== "destroyed" && figure.locks[index],
    pair: scene.pairs?.[index] ?? figure.pairs[index],
    now: index + 1 === scene.register,
  }));

/** @param {Rally.Scene} scene @param {Rally.Looks} looks @param {string[]} names */
export const buttonHolder = ({ button }, looks, names) =>
  button !== null &&
  h(
    "div",
    { class: "holder" },
    h("span", null, buttonDisc(), portrait(looks, button)),
    h("bdi", null, names[button]),
  );

/** The flop when it is only to be looked at. @param {Rally.Scene} scene @param {Rally.Looks} looks @param {string[]} names @param {number | null} [declared] */
export const flopRow = (scene, looks, names, declared = scene.beat?.card) =>
  scene.flop.length > 0 &&
  h(
    "div",
    { class: "cards flop", role: "group", "aria-label": t("rally-flop") },
    scene.flop.map((card) =>
      h(
        "div",
        {
          class: `playing-card ${card === declared || scene.moves?.some((move) => move.card === card) ? "now" : ""}`,
          role: "img",
          "aria-label": cardLabel(card),
        },
        cardFace(card),
      ),
    ),
    buttonHolder(scene, looks, names),
  );
