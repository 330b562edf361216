// What was decided for a player whose time ran out. It stays over the board until they close it or play on.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../shell/catalogues.js";
import { iconButton } from "../shell/controls.js";
import { inSequence } from "../shell/words.js";
import { optionCard } from "./content.js";

/** @param {Rally.Timeout} timeout @param {Rally.View} view @param {boolean} later  it follows a sentence about the program */
function consequence({ phase, turn, register, empty, card, unasked }, view, later) {
  const values = { turn, register, empty: empty.length, option: optionCard(card).name };
  if (phase === "programming" && view.variant === "holdem")
    return t("rally-timeout-programming.holdem", values);
  if (phase === "reentering" && view.homes.length) return t("rally-placing.timed-out");
  if (unasked && !later) return t(`rally-timeout-${phase}.unasked`, values);
  return t(later ? `rally-timeout-${phase}.later` : `rally-timeout-${phase}`, values);
}

/** @param {{view: Rally.View, hidden: boolean, answering: boolean}} props */
export function TimeoutNote({ view, hidden, answering }) {
  const [closed, setClosed] = useState(/** @type {string[]} */ ([]));
  const keys = view.timeouts.map((timeout) => JSON.stringify(timeout));
  const close = () => setClosed(keys);
  useEffect(() => void (answering && close()), [answering]);
  const unread = view.timeouts.filter((_, index) => !closed.includes(keys[index]));
  // The program matters most. Of the other questions, there is room for only the last.
  const told = unread.filter(
    (timeout) =>
      timeout === unread.at(-1) || timeout === unread.findLast(({ phase }) => phase === "programming"),
  );
  const sentences = inSequence(told.map((timeout, index) => consequence(timeout, view, index > 0)));
  return h(
    "div",
    { class: "notes", role: "status" },
    told.length > 0 &&
      !hidden &&
      h("div", { class: "note" }, h("p", null, sentences), iconButton("close", t("rally-close-note"), close)),
  );
}
