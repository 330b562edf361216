// Voting to move on, and saying whose vote is still needed.
import { t } from "../shell/catalogues.js";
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
  const values = { phase, votes: done.length, voters: done.length + awaited.length };
  const label = done.length ? t("ricochet-vote.tally", values) : t("ricochet-vote", values);
  const vote = () => session.answer({ type, [type]: !voted });
  if (phase === "review" && !voted) return mainButton(label, vote, { key: phase });
  return button(label, vote, {
    key: phase,
    class: pending ? "vote sending" : "vote",
    "aria-pressed": voted,
    // With another label it is a new control to the tap guard, so a double tap cannot take the vote back.
    "aria-label": voted ? t("ricochet-vote.take-back", { label }) : undefined,
    "data-main": true,
  });
}

/** Whose votes are still needed. It is empty until someone has voted. @param {Ricochet.Play} session */
export function awaitedText(session) {
  const { done, awaited } = session.view;
  if (!done.length || !awaited.length) return "";
  const name = namer(namesOf(session));
  const away = awaited.filter((seat) => !session.table.seats[seat].present && !session.table.seats[seat].bot);
  if (away.length === awaited.length)
    return t("ricochet-awaited.all-away", { names: listed(away.map(name), 2), count: away.length });
  const names = awaited.map((seat) =>
    away.includes(seat) ? t("ricochet-awaited.name-away", { name: name(seat) }) : name(seat),
  );
  return t("ricochet-awaited", { names: listed(names, 2) });
}
