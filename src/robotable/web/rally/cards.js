// Program cards. What a card does is printed on it, so its face follows from its number.
import { h } from "preact";
import { t } from "../shell/catalogues.js";

const GLYPHS = {
  "u-turn": "M7 20V10a5 5 0 0 1 10 0v9M13 15l4 4 4-4",
  left: "M18 20v-6a5 5 0 0 0-5-5H5M10 4 5 9l5 5",
  right: "M6 20v-6a5 5 0 0 1 5-5h8M14 4l5 5-5 5",
  back: "M12 6v13M6 13l6 6 6-6",
  move1: "M12 19V8M6 13l6-6 6 6",
  move2: "M12 21V11M6 16l6-6 6 6M6 10l6-6 6 6",
  move3: "M12 22v-8M6 19l6-6 6 6M6 13.5l6-6 6 6M6 8l6-6 6 6",
};

/** @param {number} card @returns {keyof typeof GLYPHS} */
function kindOf(card) {
  if (card <= 60) return "u-turn";
  if (card <= 420) return card % 20 ? "left" : "right";
  return card <= 480 ? "back" : card <= 660 ? "move1" : card <= 780 ? "move2" : "move3";
}

/** @param {number} card */
export const cardName = (card) => t(`rally-card-${kindOf(card)}`);

/** @param {number} card */
export const cardLabel = (card) => t("rally-card-label", { card: cardName(card), priority: card });

/** @param {number} card */
export const glyph = (card) =>
  h(
    "svg",
    { class: `icon glyph ${kindOf(card)}`, viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: GLYPHS[kindOf(card)] }),
  );

/** @param {number} card */
export function cardFace(card) {
  const name = t(`rally-card-${kindOf(card)}.short`);
  return [
    h("span", { class: "priority" }, card),
    glyph(card),
    h("span", { class: "kind", style: `--letters: ${name.length}` }, name),
  ];
}
