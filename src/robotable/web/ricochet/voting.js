// Voting to move on, and saying whose vote is still needed.
import { button, mainButton } from "../shell/controls.js";
import { namesOf } from "../shell/session.js";
import { listed, namer } from "../shell/words.js";
import { pendingOf } from "./pending.js";

/** The button that says "move on, as far as I am concerned". @param {Ricochet.Play} session */
export function voteButton(session) {
  const { phase, done, awaited } = session.view;
  const type = phase === "thinking" ? "skip" : "done";
  const pending = pendingOf(session, type).pop();
  const voted = pending ? Boolean(pending[type]) : done.includes(session.seat ?? -1);
  const tally = done.length ? ` ${done.length}/${done.length + awaited.length}` : "";
  const label = (phase === "thinking" ? "Skip chip" : phase === "bidding" ? "I’m done" : "Next chip") + tally;
  const vote = () => session.answer({ type, [type]: !voted });
  if (phase === "review" && !voted) return mainButton(label, vote, { key: phase });
  return button(label, vote, {
    key: phase,
    class: pending ? "vote sending" : "vote",
    "aria-pressed": voted,
    // With another label it is a new control to the tap guard, so a double tap cannot take the vote back.
    "aria-label": voted ? `${label}: take back` : undefined,
    "data-main": true,
  });
}

/** Nothing until someone has voted. @param {Ricochet.Play} session */
export function awaitedText(session) {
  const { done, awaited } = session.view;
  if (!done.length || !awaited.length) return "";
  const name = namer(namesOf(session));
  const away = awaited.filter((seat) => !session.table.seats[seat].present && !session.table.seats[seat].bot);
  if (away.length === awaited.length)
    return `Waiting for ${listed(away.map(name), 2)}, who ${away.length > 1 ? "are" : "is"} away.`;
  const names = awaited.map((seat) => name(seat) + (away.includes(seat) ? " (away)" : ""));
  return `Waiting for ${listed(names, 2)}.`;
}
