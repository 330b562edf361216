// The games that a table has finished, and who has won how many.
import { h } from "preact";
import { useState } from "preact/hooks";
import { request, tablePath, useAnswer } from "./api.js";
import { t } from "./catalogues.js";
import { button } from "./controls.js";
import { PastGames } from "./game-lists.js";
import { avatar } from "./robot.js";
import { listed, namer } from "./words.js";

const TONIGHT_SECONDS = 12 * 60 * 60;
const SHOWN = 3;
const CROWD = 6; // Among more, the tally leaves out those who have not won.

/** @param {Session} session @returns {Wire.PastGame[]} */
function useTableGames({ table, status, firstSeq }) {
  const atRealTable = firstSeq !== undefined;
  const ask = () => request(tablePath(table.code, "/games"));
  return useAnswer(atRealTable ? `${table.game_id} ${status}` : null, ask) ?? [];
}

/** The tally is of the last twelve hours. At a slow table, or if there were no games then, it is of all. @param {Session} session @param {Wire.PastGame[]} games */
function tallyOf({ table }, games) {
  const since = table.options.pace_hours ? Infinity : Date.now() / 1000 - TONIGHT_SECONDS;
  const tonight = games.filter(({ finished_at }) => (finished_at ?? 0) > since);
  const counted = tonight.length ? tonight : games;
  /** @type {Map<string, {name: string, robot: number | null, wins: number}>} */
  const lines = new Map();
  for (const { names, seats, winners } of counted)
    for (const [seat, name] of names.entries()) {
      if (seats[seat].place === null) continue;
      const line = lines.get(name) ?? { name, robot: seats[seat].robot, wins: 0 };
      lines.set(name, { ...line, wins: line.wins + Number(winners.includes(seat)) });
    }
  const ranked = [...lines.values()]
    .filter(({ wins }) => wins || lines.size <= CROWD)
    .sort((a, b) => b.wins - a.wins);
  return { span: tonight.length ? "tonight" : "all", count: counted.length, lines: ranked };
}

/** @param {Session} session */
export const useTally = (session) => tallyOf(session, useTableGames(session));

/** One line for the winner's screen, from a table's second game on. @param {{session: Session}} props */
export function ShortTally({ session }) {
  const { span, count, lines } = useTally(session);
  const scores = lines
    .filter(({ wins }) => wins)
    .map(({ name, wins }) => t("tally-score", { name: namer([name])(0), wins }));
  if (count < 2 || !scores.length) return null;
  return h("small", { class: "short-tally" }, t("tally-short", { span, scores: listed(scores) }));
}

/** Nothing, until a game has been finished. @param {{session: Session, card?: boolean}} props */
export function TableHistory({ session, card }) {
  const games = useTableGames(session);
  const [all, setAll] = useState(false);
  if (!games.length) return null;
  const { span, count, lines } = tallyOf(session, games);
  return h(
    "section",
    { class: card ? "card stack table-history" : "stack table-history" },
    h(
      "h2",
      null,
      t("tally-title", { span }),
      " ",
      h("span", { class: "quiet" }, t("tally-games", { count })),
    ),
    h(
      "ul",
      { class: "tally" },
      lines.map(({ name, robot, wins }) =>
        h("li", { key: name }, avatar(robot), h("bdi", null, name), h("b", null, t("tally-wins", { wins }))),
      ),
    ),
    h(PastGames, { games: all ? games : games.slice(0, SHOWN), newTab: true }),
    !all && games.length > SHOWN && button(t("games-more"), () => setAll(true)),
  );
}
