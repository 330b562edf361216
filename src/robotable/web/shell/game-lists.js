// Lists of games: those under way, and those that are over.
import { h } from "preact";
import { LOCALE, t } from "./catalogues.js";
import { emblem, manifestOf, offerOf } from "./games.js";
import { icon } from "./icons.js";
import { avatar } from "./robot.js";
import { listed, namer } from "./words.js";

/** @param {string[]} names */
const namesText = (names) => listed(names.map((_, seat) => namer(names)(seat)));

/** @param {number | null} seconds  since 1970 */
export function whenText(seconds) {
  if (seconds === null) return "";
  const [date, now] = [new Date(seconds * 1000), new Date()];
  if (date.toDateString() === now.toDateString())
    return date.toLocaleTimeString(LOCALE, { hour: "2-digit", minute: "2-digit" });
  const year = date.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(LOCALE, { day: "numeric", month: "short", year });
}

/** Such as "RoboRally", or the name of a game within it. @param {Wire.CurrentTable | Wire.PastGame} played */
const titleOf = (played) => t(manifestOf(played.game).titleFor?.(played.options) ?? offerOf(played).title);

/** @param {Children} picture @param {string} headline @param {string} detail */
const summary = (picture, headline, detail) => [
  picture,
  h("span", { class: "game-words" }, h("strong", null, headline), h("small", null, detail)),
];

/** @param {{tables: Wire.CurrentTable[]}} props */
export const CurrentTables = ({ tables }) =>
  h(
    "ul",
    { class: "game-list" },
    tables.map((table) => {
      const offer = offerOf(table);
      const others = table.names.length
        ? t("games-table-with", { code: table.code, names: namesText(table.names) })
        : t("games-table", { code: table.code });
      return h(
        "li",
        { key: table.code },
        h(
          "a",
          { href: `/t/${table.code}` },
          summary(emblem(offer), titleOf(table), others),
          h(
            "span",
            { class: table.my_turn ? "tag my-turn" : "tag" },
            table.my_turn ? t("games-my-turn") : t("games-status", { status: table.status }),
          ),
        ),
      );
    }),
  );

/** @param {Wire.PastGame} game */
function outcomeOf({ names, seats, winners, seat: own }) {
  if (!winners.length) return t("games-nobody-won");
  if (winners.length === 1 && winners[0] === own && !seats[own].bot) return t("games-you-won");
  if (own !== null && winners.includes(own) && seats[own].team !== null && !seats[own].bot)
    return t("games-your-team-won", { names: namesText(winners.map((seat) => names[seat])) });
  return t("games-won", { names: listed(winners.map(namer(names))), count: winners.length });
}

/** In teams, the team's place among the teams. @param {Wire.PastGame["seats"]} seats @param {number} own */
function placeOf(seats, own) {
  const place = seats[own].place ?? 0;
  if (seats[own].team === null) return place;
  return new Set(seats.filter((seat) => seat.place && seat.place < place).map(({ team }) => team)).size + 1;
}

/** @param {Wire.PastGame} game @param {string} title */
function detailOf({ names, seats, seat: own }, title) {
  const played = names.filter((_, seat) => seats[seat].place !== null);
  const others = names.filter((_, seat) => seats[seat].place !== null && seat !== own);
  if (own === null) return t("games-played-by", { game: title, names: namesText(played) });
  if (!others.length) return t("games-alone", { game: title });
  const place = placeOf(seats, own);
  const ordinal = new Intl.PluralRules(LOCALE, { type: "ordinal" }).select(place);
  const values = { game: title, names: namesText(others), place, ordinal };
  return seats[own].bot ? t("games-bot-played", values) : t("games-my-place", values);
}

/** The winner's robot before the game's emblem. Among several winners it is one's own. @param {Wire.PastGame} game */
function pictureOf(game) {
  const { seats, winners, seat: own } = game;
  const shown = winners.find((seat) => seat === own) ?? winners[0] ?? own;
  const robot = shown === null ? null : avatar(seats[shown].robot, winners.length ? "happy" : "sad");
  return robot ? h("span", { class: "game-picture" }, emblem(offerOf(game)), robot) : emblem(offerOf(game));
}

/** Each leads to its replay. @param {{games: Wire.PastGame[], newTab?: boolean}} props */
export const PastGames = ({ games, newTab }) =>
  h(
    "ul",
    { class: "game-list" },
    games.map((game) => {
      const content = [
        summary(pictureOf(game), outcomeOf(game), detailOf(game, titleOf(game))),
        h("small", { class: "game-date" }, whenText(game.finished_at)),
      ];
      const link = { href: `/replay/${game.game_id}`, target: newTab ? "_blank" : undefined };
      const review = game.has_replay && game.seat !== null && manifestOf(game.game).review;
      return h(
        "li",
        { key: game.game_id, class: review ? "reviewed" : undefined },
        game.has_replay ? h("a", link, content, icon("play", t("finish-replay"))) : h("div", null, content),
        review && h("a", { ...link, class: "button", href: review.href(game.game_id) }, t(review.label)),
      );
    }),
  );
