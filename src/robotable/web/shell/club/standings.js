// A club's standings in one game, and its members' progress in it.
import { h } from "preact";
import { useState } from "preact/hooks";
import { MANIFESTS } from "../../registry.js";
import { request } from "../api.js";
import { t } from "../catalogues.js";
import { button } from "../controls.js";
import { Plot } from "../plot.js";
import { useLatest } from "../refreshing.js";
import { avatar } from "../robot.js";
import { dayText } from "./dates.js";

const ALL_TIME = 0;
const MOST_COMPARED = 4;

/** @param {{starts: number[], season: number, choose: (season: number) => void}} props */
function SeasonChoice({ starts, season, choose }) {
  const options = starts.map((start, index) =>
    h("option", { value: index + 1 }, t("club-season", { season: index + 1, from: dayText(start) })),
  );
  /** @param {Event} event */
  const onChange = (event) => choose(Number(/** @type {HTMLSelectElement} */ (event.currentTarget).value));
  return h(
    "select",
    { value: season, onChange, "aria-label": t("club-which-season") },
    h("option", { value: ALL_TIME }, t("club-all-time")),
    options.reverse(),
  );
}

/** @param {Wire.ClubStanding[]} lines @param {string} own */
const standingsTable = (lines, own) =>
  h(
    "table",
    { class: "club-standings" },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("th", { scope: "col", colSpan: 2 }, t("club-column.member")),
        [t("club-column.games"), t("club-column.wins"), t("club-column.rating")].map((label) =>
          h("th", { scope: "col" }, label),
        ),
      ),
    ),
    h(
      "tbody",
      null,
      lines.map(({ player, name, robot, games, wins, rating }) =>
        h(
          "tr",
          { key: player, "aria-current": player === own },
          h("td", null, 1 + lines.findIndex((line) => line.rating === rating)),
          h(
            "th",
            { scope: "row" },
            h(
              "span",
              null,
              avatar(robot, rating === lines[0].rating ? "happy" : undefined),
              h("bdi", null, name),
            ),
          ),
          [games, wins, rating].map((figure) => h("td", null, figure)),
        ),
      ),
    ),
  );

/** @typedef {{member: Wire.ClubMember, steps: Wire.ProgressStep[]}} Progress */

/** @param {Progress[]} progress @param {"rating" | "level"} figure */
function progressPlot(progress, figure) {
  const series = progress.map(({ member, steps }) => ({
    name: member.name,
    colour: `var(--dock-${member.robot})`,
    points: steps.flatMap((step) => step[figure] ?? []).map((y, index) => ({ x: index + 1, y })),
  }));
  return h(Plot, {
    title: t("club-plot", { figure }),
    series: series.filter(({ points }) => points.length),
    x: { label: t("club-plot.across", { figure }) },
    y: { label: t("club-plot.up", { figure }) },
  });
}

/** @param {{club: Wire.ClubView, own: string, game: string, version?: string}} props */
function ProgressCard({ club, own, game, version }) {
  const [chosen, setChosen] = useState([own]);
  const members = club.members.filter(({ player }) => chosen.includes(player));
  /** @param {Wire.ClubMember} member @returns {Promise<Progress>} */
  const progressOf = async (member) => ({
    member,
    steps: await request(`clubs/${club.club}/members/${member.player}/progress?game=${game}`),
  });
  const progress = useLatest([members, game, version], () => Promise.all(members.map(progressOf)));
  /** @param {string} player */
  const toggle = (player) =>
    setChosen(
      chosen.includes(player)
        ? chosen.filter((other) => other !== player)
        : [...chosen, player].slice(-MOST_COMPARED),
    );
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("club-progress")),
    h(
      "div",
      { class: "player-buttons club-choice", role: "group", "aria-label": t("club-progress-whose") },
      club.members.map(({ player, name, robot }) =>
        button([avatar(robot), h("bdi", null, name)], () => toggle(player), {
          key: player,
          "aria-pressed": chosen.includes(player),
        }),
      ),
    ),
    progress?.some(({ steps }) => steps.length)
      ? [progressPlot(progress, "rating"), progressPlot(progress, "level")]
      : progress && h("p", { class: "quiet" }, t("club-no-progress")),
  );
}

/**
 * It opens on the game that was played last, and is fetched again when `version` changes.
 * @param {import("./page.js").ClubProps & {latest?: string, version?: string}} props
 */
export function Standings({ club, player, latest, version }) {
  const [game, setGame] = useState(latest ?? MANIFESTS[0].name);
  const [chosenSeason, setSeason] = useState(/** @type {number | null} */ (null));
  const season = chosenSeason ?? club.seasons.length;
  /** @type {Wire.ClubStanding[] | null} */
  const lines = useLatest([game, season, version, club.members], () =>
    request(`clubs/${club.club}/standings?game=${game}&season=${season}`),
  );
  return [
    h(
      "section",
      { class: "card stack" },
      h(
        "header",
        null,
        h("h2", null, t("club-standings")),
        h(SeasonChoice, { starts: club.seasons, season, choose: setSeason }),
      ),
      h(
        "div",
        { class: "row", role: "group", "aria-label": t("lobby-game") },
        MANIFESTS.map(({ name, title }) =>
          button(t(title), () => setGame(name), { "aria-pressed": name === game }),
        ),
      ),
      lines && lines.length > 0 && standingsTable(lines, player.player),
      lines && h("p", { class: "quiet" }, lines.length ? t("club-rating-help") : t("club-no-standings")),
    ),
    version && h(ProgressCard, { club, own: player.player, game, version }),
  ];
}
