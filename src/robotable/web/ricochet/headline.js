// What the table is waiting for, and what happens when the clock runs out.
import { h } from "preact";
import { t } from "../shell/catalogues.js";
import { namesOf } from "../shell/session.js";
import { gap, inSequence, namer } from "../shell/words.js";
import { rangeOf, ruleNote } from "./handicaps.js";
import { taskValues } from "./pieces.js";
import { resultText } from "./review.js";
import { awaitedText } from "./voting.js";

/**
 * @param {Ricochet.Play} session @param {number} shown  how many moves of a demonstration are on this screen
 * @param {string | null} solverNotice  why the solver is slow, if that is known
 * @returns {[string, Children]}
 */
export function headline(session, shown, solverNotice) {
  const { view, table } = session;
  if (view.phase === "dealing")
    return [
      t("ricochet-dealing", rangeOf(table.options)),
      [solverNotice, gap(), t("ricochet-dealing.clock")],
    ];
  if (view.phase === "judging") {
    const name = namer(namesOf(session))(view.bids[0].seat);
    return [t("ricochet-judging", { name }), [solverNotice, gap(), t("ricochet-judging.clock")]];
  }
  const [title, aside, clock] = progress(session, shown);
  const awaited = awaitedText(session);
  const note = connectionNote(session) || ruleNote(session);
  // A phone has no room for the aside as well.
  return [title, [note ? h("strong", null, note) : !awaited && aside, gap(), clock, gap(), awaited]];
}

/** Whose connection holds up this round, or has cost them their bid. @param {Ricochet.Play} session */
function connectionNote(session) {
  const { view, seat } = session;
  if (view.demonstrator_away && view.bids[0].seat === seat) return t("ricochet-showing-away.own");
  const last = [...session.earlier, ...session.events].findLast(
    ({ type }) => type === "failed" || type === "round",
  );
  return last?.type === "failed" && last.why === "away"
    ? t("ricochet-showing-away.lost", { name: namer(namesOf(session))(last.seat) })
    : "";
}

/** The round's task, with the length of its route if the table has chosen one. @param {Ricochet.Play} session */
function taskTitle({ view, table }) {
  const values = { ...taskValues(view.puzzle, view.chip), ...rangeOf(table.options) };
  if (values.range === "any") return t("ricochet-task", values);
  return view.in_range ? t("ricochet-task.in-range", values) : t("ricochet-task.out-of-range", values);
}

/**
 * The title, an aside, and what the clock means.
 * @param {Ricochet.Play} session @param {number} shown @returns {[string, string, string]}
 */
function progress(session, shown) {
  const { view } = session;
  const name = namer(namesOf(session));
  const left = view.chips_to_win
    ? t("ricochet-chips-left.to-win", { chips: view.chips_left, needed: view.chips_to_win })
    : t("ricochet-chips-left", { chips: view.chips_left });
  if (view.phase === "thinking" || (view.phase === "bidding" && !view.bids.length)) {
    const opening = session.events.findLast((event) => event.type === "round");
    const afresh = opening?.round === view.round && opening.afresh;
    const aside = afresh ? inSequence([t("ricochet-thinking.robots-moved"), left]) : left;
    return [taskTitle(session), aside, t("ricochet-thinking.clock")];
  }
  if (view.phase === "bidding")
    return [taskTitle(session), "", t("ricochet-bidding.clock", { mode: view.mode })];
  if (view.phase === "demonstrating") {
    const [{ seat, moves }] = view.bids;
    const values = { name: name(seat), shown, moves };
    const task = t("ricochet-task.sentence", taskValues(view.puzzle, view.chip));
    const clock = t("ricochet-showing.clock");
    if (seat === session.seat) {
      const title = t("ricochet-showing.own", values);
      return session.online
        ? [title, task, clock]
        : [title, t("ricochet-showing-offline.carry-on"), t("ricochet-showing-offline.clock")];
    }
    if (view.demonstrator_away)
      return [t("ricochet-showing-away", values), t("ricochet-showing-away.progress", values), clock];
    return [t("ricochet-showing", values), task, clock];
  }
  const text = view.result ? resultText(view.result, view.result.optimum, name) : "";
  return view.phase === "finished"
    ? [text, t("ricochet-review.last"), ""]
    : [text, left, t("ricochet-review.clock")];
}
