// The winner's screen.
import { h } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "./catalogues.js";
import { button } from "./controls.js";
import { icon } from "./icons.js";
import { leaveFinish, noteFinish } from "./last-game.js";
import { avatar } from "./robot.js";
import { isHost, isOwner, namesOf } from "./session.js";
import { play } from "./sound.js";
import { StartButton } from "./starting.js";
import { ShortTally } from "./table-history.js";
import { listed, namer } from "./words.js";

const CONFETTI = 36;

/** @param {string[]} names @param {number[]} winners @param {number | null} [own] */
function verdict(names, winners, own = null) {
  if (!winners.length) return t("finish-nobody");
  if (winners.length > 1) return t("finish-shared", { names: listed(winners.map(namer(names))) });
  return winners[0] === own ? t("finish-you") : t("finish-winner", { name: namer(names)(winners[0]) });
}

/** A replay's last word. @param {string[]} names @param {{winners: number[], stopped?: boolean}} finished */
export const lastWord = (names, { winners, stopped }) =>
  stopped && !winners.length ? t("finish-stopped") : verdict(names, winners);

/** @param {number} index */
const scrap = (index) =>
  h("i", {
    style: {
      left: `${(index * 37) % 100}%`,
      animationDelay: `${((index * 13) % 20) / 14}s`,
      background: `var(--dock-${index % 12})`,
    },
  });

/**
 * The children picture the winner. A `score` stands in for the verdict, and `link` goes beside the replay's.
 * @param {{session: Session, score?: string, link?: Children, children?: Children}} props
 */
export function Finish({ session, score, link, children }) {
  const { winners } = session.view;
  useEffect(() => play(winners.length ? "win" : "fail"), []);
  useEffect(() => noteFinish(session), []);
  const changeGame = () => {
    leaveFinish(session);
    session.send({ type: "end_game" });
  };
  const replay = h(
    "a",
    {
      class: "button not-tv",
      href: `/replay/${session.table.game_id}`,
      target: "_blank",
      "data-main": !isHost(session) || undefined,
    },
    t("finish-replay"),
  );
  return h(
    "div",
    { class: "finish" },
    winners.length > 0 &&
      h(
        "div",
        { class: "confetti", "aria-hidden": true },
        Array.from({ length: CONFETTI }, (_, index) => scrap(index)),
      ),
    h(
      "p",
      { class: "verdict" },
      children ??
        (winners.length === 1 ? avatar(session.table.seats[winners[0]]?.robot) : null) ??
        icon("trophy"),
      h("span", null, score ?? verdict(namesOf(session), winners, session.seat), h(ShortTally, { session })),
    ),
    h(
      "div",
      { class: "row" },
      isHost(session)
        ? [
            h(StartButton, { session, type: "rematch", label: t("finish-rematch") }),
            isOwner(session) && button(t("finish-change-game"), changeGame),
          ]
        : h("p", { class: "quiet" }, t("finish-host-picks")),
      link,
      replay,
    ),
  );
}
