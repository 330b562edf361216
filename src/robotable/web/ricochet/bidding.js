// The bid pad and the queue of bids.
import { h } from "preact";
import { useState } from "preact/hooks";
import { Dialog, button } from "../shell/controls.js";
import { icon } from "../shell/icons.js";

const ON_PAD = 13;
const HIGHEST = 99;

/** @param {number} from @param {number} to */
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** @param {{session: Ricochet.Play}} props */
export function BidPad({ session }) {
  const [more, setMore] = useState(false);
  const own = session.view.bids.find((bid) => bid.seat === session.seat)?.moves ?? Infinity;
  /** @param {number} moves */
  const key = (moves) =>
    button(
      moves,
      () => {
        setMore(false);
        if (moves < own) session.send({ type: "bid", moves });
      },
      {
        disabled: moves > own,
        "aria-pressed": moves === own,
        "aria-label": `Bid ${moves}`,
        "data-main": true,
      },
    );
  return h(
    "div",
    { class: "bid-pad" },
    range(1, ON_PAD).map(key),
    button(`${ON_PAD + 1}+`, () => setMore(true), {
      class: "more",
      disabled: own <= ON_PAD + 1,
      "aria-label": `Bid ${ON_PAD + 1} or more`,
    }),
    more &&
      h(
        Dialog,
        { title: "Bid", close: () => setMore(false) },
        h("div", { class: "bid-pad all" }, range(ON_PAD + 1, HIGHEST).map(key)),
      ),
  );
}

/** @param {{bids: Ricochet.Bid[], names: string[], own?: number | null}} props */
export const BidQueue = ({ bids, names, own }) =>
  h(
    "ol",
    {
      class: "bids",
      "aria-label": "Bids, in the order they will be tried",
      "aria-live": "polite",
      tabIndex: bids.length ? 0 : -1,
    },
    bids.map(({ seat, moves, ahead_of: passed }) =>
      h(
        "li",
        { key: seat, class: seat === own ? "own" : "" },
        h("b", null, moves),
        h("bdi", null, names[seat]),
        typeof passed === "number" && icon("N", "goes ahead by catch-up"),
      ),
    ),
  );
