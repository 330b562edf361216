// In a slow game, the rounds that ended while this player was away. They are shown before the round in play.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../shell/catalogues.js";
import { button, mainButton } from "../shell/controls.js";
import { isSlow, lastSeen, noteSeen, useUnwatched } from "../shell/pace.js";
import { namesOf } from "../shell/session.js";
import { Stage } from "../shell/stage.js";
import { gap, namer } from "../shell/words.js";
import { Board } from "./board.js";
import { levelText } from "./ladder/review.js";
import { routesOf } from "./own-routes.js";
import { badgeOf } from "./pieces.js";
import { Routes, resultText, useReview } from "./review.js";
import { bestOf, effortText, roundRecords } from "./round-records.js";
import { Standings, liveLines } from "./standings.js";
import { Strip } from "./strip.js";

/** @param {Ricochet.Play} session @returns {Ricochet.Event[]} */
const historyOf = ({ earlier, events }) => [...earlier, ...events];

/** The last round whose result the player has seen. A new device begins with the latest. @param {Ricochet.Play} session */
function lastSeenRound(session) {
  const { table, seat, view } = session;
  const seen = lastSeen(table);
  const history = historyOf(session);
  const ownBid = history.findLastIndex((event) => event.type === "bid" && event.seat === seat);
  const played = history.slice(0, ownBid + 1).findLast((event) => event.type === "round");
  const here = seen && seen.game === table.game_id ? seen.chapter : (view.result?.round ?? 1) - 1;
  return Math.max(here, played?.type === "round" ? played.round - 1 : 0);
}

/** The rounds still to show, oldest first. @param {Ricochet.Play} session */
export function useMissedRounds(session) {
  const { table, seat, view } = session;
  const [seen, setSeen] = useState(() => lastSeenRound(session));
  const unwatched = useUnwatched(table);
  const ended = view.result?.round ?? 0;
  // The table itself shows the round that is in review.
  const onShow = view.phase === "review" || view.phase === "finished";
  const rounds =
    isSlow(table) && seat !== null && seen < ended
      ? historyOf(session)
          .flatMap((event) => (event.type === "round" ? [event.round] : []))
          .filter((round) => round > seen && round <= ended - +onShow)
      : [];
  useEffect(() => {
    if (unwatched) return;
    if (onShow && !rounds.length) setSeen(ended);
    noteSeen(session, { chapter: seen });
  }, [unwatched, onShow, ended, seen, view.phase]);
  return { rounds, setSeen };
}

/** @param {{session: Ricochet.Play, rounds: number[], setSeen: (round: number) => void}} props */
export function MissedRound({ session, rounds, setSeen }) {
  const { table, seat, view } = session;
  const [round] = rounds;
  const history = historyOf(session);
  const names = namesOf(session);
  /** @type {Ricochet.Event} */
  const started = {
    type: "started",
    board: view.puzzle,
    destinations: view.destinations,
    mode: view.mode,
    must_ricochet: view.puzzle.must_ricochet,
  };
  /** @param {number | null} whose */
  const recordOf = (whose) =>
    roundRecords([started, ...history], whose, routesOf(table.game_id, whose)).find(
      (each) => each.round === round,
    );
  const own = recordOf(seat);
  const result = (view.ladder && own) || recordOf(null);
  const unwatched = useUnwatched(table);
  const rules = result ? { ...result.board, must_ricochet: result.must_ricochet } : view.puzzle;
  const review = useReview(rules, unwatched ? null : (result ?? null), false);
  if (!result) return null;

  const attempt = history
    .flatMap((event) => (event.type === "climbed" && event.round === round ? event.attempts : []))
    .find((each) => each.seat === seat);
  const effort = own?.effort ? effortText(own.effort, bestOf(own.optimum)) : "";
  const [title, detail] = attempt
    ? [effort, levelText(attempt)]
    : [resultText(result, result.optimum, namer(names)), own?.effort?.moves ? effort : ""];
  const { board, chip, start } = result;
  const lines = liveLines(session);
  return h(Stage, {
    game: "ricochet",
    phase: "missed",
    headline: title,
    detail: [t("ricochet-missed", { round }), gap(), detail],
    badge: badgeOf(chip),
    board: h(Board, {
      board,
      destinations: view.ladder ? [] : view.destinations,
      scene: { chip, start, slides: review.slides },
    }),
    roster: h(Standings, { lines }),
    strip: h(Strip, { lines }),
    controls: [
      h(Routes, { board, result, review, names }),
      h(
        "div",
        { class: "row" },
        rounds.length > 1 && button(t("ricochet-missed.skip"), () => setSeen(Math.max(...rounds))),
        mainButton(t("ricochet-missed.next"), () => setSeen(round)),
      ),
    ],
    question: `missed ${round}`,
  });
}
