// What was decided for a player whose time ran out. It stays over the board until they close it or play on.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { iconButton } from "../shell/controls.js";
import { counted } from "../shell/words.js";
import { optionCard } from "./option-cards.js";

/** @param {Rally.Timeout} timeout @param {Rally.View} view */
function consequence({ phase, register, empty, card }, view) {
  /** @type {Partial<Record<Rally.View["phase"], string>>} */
  const consequences = {
    programming: !empty.length
      ? "your cards were played as you had placed them"
      : view.variant === "holdem"
        ? `${counted(empty.length, "empty register")} stayed open`
        : `${counted(empty.length, "random card was", "random cards were")} played for you`,
    announcing: "you did not announce a power down",
    declaring: `a flop card was declared for you in register ${register}`,
    trumping: `you did not trump in register ${register}`,
    choosing: `the usual choice was made for ${optionCard(card).name}`,
    waking: "your robot woke up",
    reentering: "your robot re-entered facing its flag",
  };
  return consequences[phase];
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
  const sentences = told.map((timeout, index) =>
    index
      ? ` Later, ${consequence(timeout, view)}.`
      : `Time ran out in turn ${timeout.turn}, so ${consequence(timeout, view)}.`,
  );
  return h(
    "div",
    { class: "notes", role: "status" },
    told.length > 0 &&
      !hidden &&
      h("div", { class: "note" }, h("p", null, sentences), iconButton("close", "Close this note", close)),
  );
}
