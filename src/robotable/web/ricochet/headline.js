// What the table is waiting for, and what happens when the clock runs out.
import { h } from "preact";
import { namesOf } from "../shell/session.js";
import { counted, listed, namer } from "../shell/words.js";
import { rangeText, ruleNote } from "./handicaps.js";
import { taskOf } from "./pieces.js";
import { resultText } from "./review.js";

/** @param {Ricochet.Play} session @returns {[string, Children]} */
export function headline(session) {
  const { view, table } = session;
  if (view.phase === "dealing")
    return [`Looking for a chip that takes ${rangeText(table.options)}`, "At 0 any chip is turned."];
  if (view.phase === "judging") {
    const name = namer(namesOf(session))(view.bids[0].seat);
    return [`Checking ${name}’s route against par`, "At 0 the rule rests, and the route wins."];
  }
  const [title, aside, clock] = progress(session);
  const note = ruleNote(session);
  // A phone has no room for both.
  return [title, [note ? h("strong", null, note) : aside, " ", clock]];
}

/** The title, an aside, and what the clock means. @param {Ricochet.Play} session @returns {[string, string, string]} */
function progress(session) {
  const { view } = session;
  const name = namer(namesOf(session));
  const goal = taskOf(view.puzzle, view.chip);
  const range = rangeText(session.table.options);
  const task = range ? `${goal} (${view.in_range ? range : "any length this time"})` : goal;
  const left =
    `${counted(view.chips_left, "chip")} left` + (view.chips_to_win ? `, ${view.chips_to_win} to win` : "");
  const classic = view.mode === "classic";
  const waiting = view.done.length ? ` Waiting for ${listed(view.awaited.map(name), 2)}.` : "";
  const opening = session.events.findLast((event) => event.type === "round");
  const afresh = opening?.round === view.round && opening.afresh ? "Robots placed afresh. " : "";
  if (view.phase === "thinking") return [task, `${afresh}${left}.`, "At 0 this one goes back."];
  if (view.phase === "bidding")
    return [
      task,
      "",
      (classic ? "At 0 the lowest bid is shown." : "At 0 the shortest route wins.") + waiting,
    ];
  if (view.phase === "demonstrating") {
    const [{ seat, moves }] = view.bids;
    const who = seat === session.seat ? "Show your route" : `${name(seat)} shows a route`;
    return [`${who}: ${view.slides.length} of ${moves}`, `${goal}.`, "At 0 the bid fails."];
  }
  const text = view.result ? resultText(view.result, view.result.optimum, name) : "";
  return view.phase === "finished"
    ? [text, "That was the last round.", ""]
    : [text, `${left}.`, "At 0 the next round starts."];
}
