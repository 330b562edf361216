// Catch-up, par and the range of the chips, in words.
import { namesOf } from "../shell/session.js";
import { counted, namer } from "../shell/words.js";

/** "5 to 7 moves", or nothing if the table takes any chip. @param {Options} options */
export function rangeText({ optimum_min: least, optimum_max: most }) {
  if (!most) return least ? `${least}+ moves` : "";
  if (!least) return `up to ${counted(Number(most), "move")}`;
  return (least === most ? "" : `${least} to `) + counted(Number(most), "move");
}

/** What par has to say now. @param {Ricochet.Play} session */
function parNote(session) {
  const { par, phase, bids } = session.view;
  if (!par) return "";
  const own = par.seat === session.seat;
  const name = namer(namesOf(session))(par.seat);
  if (par.verdict === "met") return `${own ? "You" : name} made par.`;
  if (par.verdict === "rested") return "Par rests: no shortest route was proven in time.";
  if (par.verdict === "missed")
    return `${own ? "Your" : `${name}’s`} ${par.moves} missed par: the leader needs the shortest route.`;
  const matters = ["thinking", "bidding"].includes(phase) || bids[0]?.seat === par.seat;
  return matters ? `Par: ${own ? "you lead, and need" : `${name} leads, and needs`} the shortest route.` : "";
}

/** Why the first bid, or the winner's, went before an earlier one. @param {Ricochet.Play} session */
function catchUpNote(session) {
  const { phase, bids, result, ahead_of } = session.view;
  const name = namer(namesOf(session));
  const over = phase === "review" || phase === "finished";
  const [seat, passed] = over ? [result?.winner, result?.ahead_of] : [bids[0]?.seat, ahead_of[0]];
  if (typeof seat !== "number" || typeof passed !== "number") return "";
  return `Catch-up: ${name(seat)} has fewer chips, so ${over ? "went" : "goes"} before ${name(passed)}.`;
}

/** The one thing that these rules most need to explain, if any. @param {Ricochet.Play} session */
export const ruleNote = (session) =>
  session.view.par?.verdict ? parNote(session) : catchUpNote(session) || parNote(session);
