// The frame of a game on a TV: the board at its largest, and one panel for all else.
import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../catalogues.js";
import { Joining } from "./joining.js";

const WIDE = 1.9; // From this shape on, a board is larger above the players than beside them.
const ROW = 4; // Players in a row under such a board.
const CLEARANCE = 0.98; // Of the room above a moment, the players take this much.
const LONG_HEADLINE = 44; // Letters. A longer one is set smaller, so that the panel under it stays where it is.

/**
 * @typedef {object} TvStageProps
 * @property {Session} session
 * @property {string} phase
 * @property {number} aspect  the board's width over its height
 * @property {Children} board
 * @property {string} headline
 * @property {Children} detail
 * @property {Children} [badge]
 * @property {Children} [clock]
 * @property {Children} [focus]  what matters most in this phase
 * @property {Children} players
 * @property {Children} moment
 */

/** Shrinks the players while a moment would cover them. It only scales, so no tile is laid out again. @param {Children} moment */
function useRoomFor(moment) {
  const players = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (players.current);
    const card = element.parentElement?.querySelector(".beside > .moment");
    const room = card instanceof HTMLElement ? card.offsetTop - element.offsetTop : Infinity;
    const share = card ? (CLEARANCE * room) / element.offsetHeight : 1;
    element.style.transform = share < 1 ? `scale(${share})` : "";
  }, [moment]);
  return players;
}

/** @param {TvStageProps} props */
export function TvStage({
  session,
  phase,
  aspect,
  board,
  headline,
  detail,
  badge,
  clock,
  focus,
  players,
  moment,
}) {
  const playersRef = useRoomFor(moment);
  return h(
    "main",
    {
      class: `stage ${aspect >= WIDE && phase !== "finished" ? "above" : "beside"}`,
      "data-phase": phase,
      style: {
        "--aspect": String(aspect),
        "--player-rows": String(Math.ceil(session.view.standings.length / ROW)),
      },
    },
    h("div", { class: "board" }, board),
    h(
      "div",
      { class: headline.length > LONG_HEADLINE ? "headline long" : "headline" },
      badge,
      h("div", { role: "status" }, h("h2", null, headline), h("p", null, detail)),
      clock,
    ),
    h("div", { class: "focus" }, focus),
    h("section", { class: "tv-players", "aria-label": t("people-title"), ref: playersRef }, players),
    h(Joining, { code: session.table.code }),
    moment,
  );
}
