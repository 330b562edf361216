// In the lobby: choosing a team game or SuperBot, and making the teams.
import { h } from "preact";
import { useRef } from "preact/hooks";
import { useAnswer, useFetched } from "../../shell/api.js";
import { t } from "../../shell/catalogues.js";
import { ratingsAt } from "../../shell/clubs.js";
import { button } from "../../shell/controls.js";
import { icon } from "../../shell/icons.js";
import { avatar } from "../../shell/robot.js";
import { toast } from "../../shell/toasts.js";
import { asOption, evenTeams, randomTeams, teamsOf } from "./dealing.js";
import { emblem, teamName, teamPaint, teamShape } from "./emblems.js";
import { GAMES, gameName, gameOf, gamePitch, whyRuledOut, withGame } from "./games.js";

const TEAM_TABLES = [4, 6, 8];
/** A club rates every bot as a newcomer. These rough steps keep the strong ones apart. @type {Record<string, number>} */
const BOT_STEPS = { easy: -100, hard: 100, expert: 200 };

/** @param {Table} table @param {Options} options */
export function lineUp(table, options) {
  const seats = table.seats.filter(({ left }) => !left).map(({ seat }) => seat);
  const count = options.team_game === "tandem" ? Math.min(4, Math.max(2, Math.ceil(seats.length / 2))) : 2;
  const teams = teamsOf(seats, Array.isArray(options.teams) ? options.teams : [], count);
  return { seats, teams, count, size: seats.length / count };
}

/** Why a team game cannot start with enough players seated, or null. @param {Table} table */
export function obstacle(table) {
  if (!table.options.team_game) return null;
  const { seats, teams, count, size } = lineUp(table, table.options);
  if (!TEAM_TABLES.includes(seats.length)) return t("rally-teams-odd", { count: seats.length });
  return teams.every((team) => team.length === size) ? null : t("rally-teams-uneven", { teams: count, size });
}

/** Folded away until the host wants it. @param {SetupProps} props */
export function GameChoice({ options, change }) {
  const courses = useFetched("rally/courses") ?? [];
  const list = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  const chosen = gameOf(options);
  /** @param {string} game */
  const choose = (game) => {
    list.current?.removeAttribute("open");
    list.current?.querySelector("summary")?.focus();
    if (game === chosen) return;
    const next = withGame(options, game, courses);
    const reason = Object.keys(options)
      .map((key) => options[key] && whyRuledOut(next, key))
      .find(Boolean);
    if (reason) toast(t("rally-teams-switched-off", { reason: String(reason) }));
    change?.(next);
  };
  return [
    h(
      "details",
      { class: "team-games fold", ref: list },
      h(
        "summary",
        null,
        h("b", null, t("rally-teams")),
        chosen === "race"
          ? h("span", { class: "quiet" }, t("rally-teams.none"))
          : h("span", null, gameName(chosen)),
        icon("forward"),
      ),
      h(
        "div",
        { class: "stack" },
        ["race", ...GAMES].map((game) =>
          button([h("b", null, gameName(game)), h("small", null, gamePitch(game))], () => choose(game), {
            "data-game": game,
            "aria-pressed": game === chosen,
          }),
        ),
      ),
    ),
    chosen !== "race" && h("p", { class: "team-note" }, gamePitch(chosen)),
  ];
}

/** Everyone sees the teams, and the host changes them. @param {SetupProps & {session: Session}} props */
export function Teams({ session, options, change }) {
  const { table } = session;
  const { seats, teams, count, size } = lineUp(table, options);
  const seated = table.seats.map(({ name, left }) => (left ? "" : name)).join("\n");
  const ratings = useAnswer(change ? seated : null, () => ratingsAt(table.code));
  /** @param {number[][]} next */
  const set = (next) => change?.({ ...options, teams: asOption(next) });
  /** A team too many, which is left when players go, takes nobody. @param {number} team */
  const following = (team) => (team + 1 < count ? team + 1 : 0);
  /** @param {number} seat @param {number} to */
  const move = (seat, to) =>
    set(
      teams.map((team, number) => (number === to ? [...team, seat] : team.filter((each) => each !== seat))),
    );
  /** @param {number} seat @param {number} team */
  const member = (seat, team) => {
    const { name, robot } = table.seats[seat];
    const content = [avatar(robot), h("bdi", null, name)];
    const label = t("rally-teams-move", { name, team: teamName(following(team)) });
    return h(
      "li",
      { key: seat, class: seat === session.seat ? "own" : "" },
      change ? button(content, () => move(seat, following(team)), { "aria-label": label }) : content,
    );
  };
  const disabled = !TEAM_TABLES.includes(seats.length);
  /** @param {number} seat */
  const rating = (seat) => (ratings?.[seat] ?? 0) + (BOT_STEPS[table.seats[seat].level ?? ""] ?? 0);
  const byRating = () => set(evenTeams(seats, size, rating));
  return [
    h(
      "div",
      { class: "teams" },
      teams.map((members, team) =>
        h(
          "section",
          { "aria-label": teamName(team), style: teamPaint(team) },
          h("h3", null, emblem(teamShape(team)), teamName(team)),
          h(
            "ul",
            null,
            members.map((seat) => member(seat, team)),
          ),
        ),
      ),
    ),
    change && [
      h(
        "div",
        { class: "row" },
        button(t("rally-teams-shuffle"), () => set(randomTeams(teams, size)), { disabled }),
        ratings && button(t("rally-teams-by-rating"), byRating, { disabled }),
      ),
      h("p", { class: "team-note" }, ratings ? t("rally-teams-help") : t("rally-teams-help.no-club")),
    ],
  ];
}
