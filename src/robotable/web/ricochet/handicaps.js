// Catch-up, par and the range of the chips, in words.
import { t } from "../shell/catalogues.js";
import { namesOf } from "../shell/session.js";
import { namer } from "../shell/words.js";

/** How many moves the table's chips take, as the values of `ricochet-range`. @param {Options} options */
export function rangeOf(options) {
  const [least, most] = [Number(options.optimum_min ?? 0), Number(options.optimum_max ?? 0)];
  if (!most) return { range: least ? "at-least" : "any", least, most };
  return { range: !least ? "at-most" : least === most ? "exactly" : "between", least, most };
}

/** Who has to make par, or how their attempt went. @param {Ricochet.Play} session */
function parNote(session) {
  const { par, phase, bids } = session.view;
  if (!par) return "";
  const values = {
    who: par.seat === session.seat ? "you" : "other",
    name: namer(namesOf(session))(par.seat),
  };
  if (par.verdict === "met") return t("ricochet-par.met", values);
  if (par.verdict === "rested") return t("ricochet-par.rested");
  if (par.verdict === "missed") return t("ricochet-par.missed", { ...values, moves: Number(par.moves) });
  const matters = ["thinking", "bidding"].includes(phase) || bids[0]?.seat === par.seat;
  return matters ? t("ricochet-par.leads", values) : "";
}

/** Why the first bid, or the winner's, went before an earlier one. @param {Ricochet.Play} session */
function catchUpNote(session) {
  const { phase, bids, result, ahead_of } = session.view;
  const name = namer(namesOf(session));
  const over = phase === "review" || phase === "finished";
  const [seat, passed] = over ? [result?.winner, result?.ahead_of] : [bids[0]?.seat, ahead_of[0]];
  if (typeof seat !== "number" || typeof passed !== "number") return "";
  const values = { name: name(seat), passed: name(passed) };
  return over ? t("ricochet-catch-up.went", values) : t("ricochet-catch-up.goes", values);
}

/** The one thing that these rules most need to explain, if any. @param {Ricochet.Play} session */
export const ruleNote = (session) =>
  session.view.par?.verdict ? parNote(session) : catchUpNote(session) || parNote(session);
