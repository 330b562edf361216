// Which beats of a turn are large moments.
import { t } from "../../shell/catalogues.js";
import { avatar } from "../../shell/robot.js";
import { listed, namer } from "../../shell/words.js";
import { causeOfLoss } from "../motions.js";
import { wrecked } from "../robots.js";
import { flagsInOrder } from "../teams/games.js";

const ROBOTS_PICTURED = 2;

/**
 * A loss and a flag have their sounds from playback.
 * @param {Rally.Scene} scene @param {Rally.Looks} looks @param {string[]} names
 * @returns {import("../../shell/tv/moments.js").Moment | null}
 */
export function momentOf({ beat, before = [], robots, course, declared, variants }, looks, names) {
  if (!beat || beat.type === "withdrew") return null;
  const name = namer(names);
  /** @param {Rally.Figure[]} some */
  const who = (some) => ({ names: listed(some.map(({ seat }) => name(seat))), count: some.length });
  /** @param {{seat: number}[]} some @param {"happy" | "sad"} mood */
  const faces = (some, mood) =>
    some.slice(0, ROBOTS_PICTURED).map(({ seat }) => avatar(looks[seat].robot, mood));

  const lost = robots.filter((robot, dock) => wrecked(before[dock], robot));
  if (lost.length) {
    const pushed = lost.filter(({ seat }) => beat.drive?.pushed.includes(seat));
    const text = pushed.length
      ? t("rally-tv-lost.pushed", { ...who(pushed), name: name(beat.seat ?? -1) })
      : lost.every(({ condition }) => condition === "out")
        ? t("rally-tv-lost.out", who(lost))
        : t("rally-tv-lost.text", who(lost));
    const title = t("rally-tv-lost", { cause: causeOfLoss(lost[0].at, beat, course) });
    return { tone: "bad", picture: faces(lost, "sad"), title, text };
  }
  const scorers = robots.filter(({ flags }, dock) => flags > before[dock]?.flags);
  if (scorers.length) {
    const { flags: flag } = scorers[0];
    const numbered = flagsInOrder(variants) && scorers.every(({ flags }) => flags === flag);
    const title = numbered ? t("rally-tv-flag", { flag }) : t("rally-tv-flag.any");
    return {
      tone: "good",
      picture: faces(scorers, "happy"),
      title,
      text: t("rally-tv-flag.text", who(scorers)),
    };
  }
  if (beat.type !== "trump_card" || beat.seat === null) return null;
  return {
    tone: "bold",
    picture: faces([{ seat: beat.seat }], "happy"),
    title: t("rally-tv-trump"),
    text: t("rally-tv-trump.text", { name: name(beat.seat), declarer: name(declared?.seat ?? -1) }),
    sound: "fanfare",
  };
}
