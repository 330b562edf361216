// Which of a round's events are large moments.
import { t } from "../../shell/catalogues.js";
import { avatar } from "../../shell/robot.js";
import { namesOf } from "../../shell/session.js";
import { listed, namer } from "../../shell/words.js";

/**
 * The moment among events that have just come, or null. The view is the one that they led to.
 * @param {Ricochet.Play} session @param {Ricochet.Event[]} news
 * @returns {import("../../shell/tv/moments.js").Moment | null}
 */
export function momentOf(session, news) {
  const { view, table } = session;
  const name = namer(namesOf(session));
  /** @param {number[]} seats @param {string} text @returns {import("../../shell/tv/moments.js").Moment} */
  const chipWon = (seats, text) => ({
    tone: "good",
    picture: seats.slice(0, 2).map((seat) => avatar(table.seats[seat].robot, "happy")),
    title: t("ricochet-tv-chip"),
    text,
    sound: "chip",
  });
  // The podium is the last round's moment.
  if (view.phase === "finished") return null;
  for (const event of [...news].reverse()) {
    if (view.ladder) {
      const seats =
        event.type === "climbed" ? event.attempts.filter(({ won }) => won).map(({ seat }) => seat) : [];
      const values = { names: listed(seats.map(name)), count: seats.length };
      if (seats.length) return chipWon(seats, t("ricochet-tv-chip.ladder", values));
    } else if (event.type === "result" && event.winner !== null) {
      const values = { name: name(event.winner), moves: event.slides.length };
      return chipWon([event.winner], t("ricochet-tv-chip.text", values));
    } else if (event.type === "bid" && view.phase === "bidding" && event.seat === view.bids[0]?.seat) {
      const values = { name: name(event.seat), moves: event.moves, mode: view.mode };
      return {
        tone: "bold",
        picture: avatar(table.seats[event.seat].robot, "happy"),
        title: t("ricochet-tv-lowest", values),
        text: t("ricochet-tv-lowest.text", values),
        sound: "fanfare",
      };
    }
  }
  return null;
}
