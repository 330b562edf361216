// What the table is waiting for, and what happens when the clock runs out.
import { h } from "preact";
import { namesOf } from "../shell/session.js";
import { counted, namer } from "../shell/words.js";
import { rangeText, ruleNote } from "./handicaps.js";
import { taskOf } from "./pieces.js";
import { resultText } from "./review.js";
import { failureText } from "./story.js";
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
      `Looking for a chip that takes ${rangeText(table.options)}`,
      [solverNotice, " At 0 any chip is turned."],
    ];
  if (view.phase === "judging") {
    const name = namer(namesOf(session))(view.bids[0].seat);
    return [
      `Checking ${name}’s route against par`,
      [solverNotice, " At 0 the rule rests, and the route wins."],
    ];
  }
  const [title, aside, clock] = progress(session, shown);
  const awaited = awaitedText(session);
  const note = connectionNote(session) || ruleNote(session);
  // A phone has no room for the aside as well.
  return [title, [note ? h("strong", null, note) : !awaited && aside, " ", clock, " ", awaited]];
}

/** Whose connection holds up this round, or has cost them their bid. @param {Ricochet.Play} session */
function connectionNote(session) {
  const { view, seat } = session;
  if (view.demonstrator_away && view.bids[0].seat === seat) return "The table is waiting for you.";
  const last = [...session.earlier, ...session.events].findLast(
    ({ type }) => type === "failed" || type === "round",
  );
  return last?.type === "failed" && last.why === "away"
    ? `${failureText(last, namer(namesOf(session)))}.`
    : "";
}

/**
 * The title, an aside, and what the clock means.
 * @param {Ricochet.Play} session @param {number} shown @returns {[string, string, string]}
 */
function progress(session, shown) {
  const { view } = session;
  const name = namer(namesOf(session));
  const goal = taskOf(view.puzzle, view.chip);
  const range = rangeText(session.table.options);
  const task = range ? `${goal} (${view.in_range ? range : "any length this time"})` : goal;
  const left =
    `${counted(view.chips_left, "chip")} left` + (view.chips_to_win ? `, ${view.chips_to_win} to win` : "");
  const opening = session.events.findLast((event) => event.type === "round");
  const afresh = opening?.round === view.round && opening.afresh ? "Robots placed afresh. " : "";
  if (view.phase === "thinking" || (view.phase === "bidding" && !view.bids.length))
    return [task, `${afresh}${left}.`, "At 0 this one goes back."];
  if (view.phase === "bidding")
    return [
      task,
      "",
      view.mode === "classic" ? "At 0 the lowest bid is shown." : "At 0 the shortest route wins.",
    ];
  if (view.phase === "demonstrating") {
    const [{ seat, moves }] = view.bids;
    const count = `${shown} of ${moves}`;
    const clock = "At 0 the bid fails.";
    if (seat === session.seat && !session.online)
      return [
        `Show your route: ${count}`,
        "Carry on.",
        "The table waits for you once, for up to 30 seconds.",
      ];
    if (seat === session.seat) return [`Show your route: ${count}`, `${goal}.`, clock];
    if (view.demonstrator_away)
      return [`Waiting for ${name(seat)} to reconnect`, `${count} moves shown.`, clock];
    return [`${name(seat)} shows a route: ${count}`, `${goal}.`, clock];
  }
  const text = view.result ? resultText(view.result, view.result.optimum, name) : "";
  return view.phase === "finished"
    ? [text, "That was the last round.", ""]
    : [text, `${left}.`, "At 0 the next round starts."];
}
