// The bid pad and the queue of bids.
import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../shell/catalogues.js";
import { Dialog, button } from "../shell/controls.js";
import { icon } from "../shell/icons.js";
import { avatar } from "../shell/robot.js";
import { pendingOf } from "./pending.js";

const ON_PAD = 13;
const HIGHEST = 99;

/** @param {number} from @param {number} to */
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** The table's bids, with this player's latest in its place even if it is still on its way. @param {Ricochet.Play} session */
export function liveBids(session) {
  const { view, seat } = session;
  /** @type {Ricochet.Bid[]} */
  const bids = view.bids.map((bid, index) => ({ ...bid, ahead_of: view.ahead_of[index] }));
  const moves = Math.min(...pendingOf(session, "bid").map((bid) => Number(bid.moves)));
  const open = view.phase === "thinking" || view.phase === "bidding";
  if (!open || seat === null || moves >= ownBid(bids, seat)) return bids;
  const others = bids.filter((bid) => bid.seat !== seat);
  return [
    ...others.filter((bid) => bid.moves <= moves),
    { seat, moves, sending: true },
    ...others.filter((bid) => bid.moves > moves),
  ];
}

/** @param {Ricochet.Bid[]} bids @param {number | null} seat */
const ownBid = (bids, seat) => bids.find((bid) => bid.seat === seat)?.moves ?? Infinity;

/** @param {{session: Ricochet.Play}} props */
export function BidPad({ session }) {
  const [more, setMore] = useState(false);
  const own = ownBid(liveBids(session), session.seat);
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
        "aria-label": t("ricochet-bid", { moves }),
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
      "aria-label": t("ricochet-bid.or-more", { moves: ON_PAD + 1 }),
    }),
    more &&
      h(
        Dialog,
        { title: t("ricochet-bid-dialog"), close: () => setMore(false) },
        h("div", { class: "bid-pad all" }, range(ON_PAD + 1, HIGHEST).map(key)),
      ),
  );
}

/** @param {{bids: Ricochet.Bid[], names: string[], robotOf?: (seat: number) => number, own?: number | null, mode?: Ricochet.Mode}} props */
export const BidQueue = ({ bids, names, robotOf, own, mode = "classic" }) =>
  h(
    "ol",
    {
      class: "bids",
      "aria-label": t("ricochet-queue", { mode }),
      "data-empty": t("ricochet-queue.empty", { mode }),
      "aria-live": "polite",
      tabIndex: bids.length ? 0 : -1,
    },
    bids.map(({ seat, moves, ahead_of: passed, sending }) =>
      h(
        "li",
        { key: seat, class: sending ? "own sending" : seat === own ? "own" : "" },
        h("b", null, moves),
        avatar(robotOf?.(seat)),
        sending ? h("span", null, t("ricochet-bid.sending")) : h("bdi", null, names[seat]),
        typeof passed === "number" && icon("N", t("ricochet-catch-up.mark")),
      ),
    ),
  );
