// RoboRally in a TV's lobby.
import { h } from "preact";
import { t } from "../../shell/catalogues.js";
import { choiceTags } from "../../shell/tv/lobby.js";
import { useChosenCourse } from "../chosen-course.js";
import { courseName, findingText } from "../content.js";
import { facts, surprises } from "../course-facts.js";
import { picture } from "../picture.js";
import { emblem, teamName, teamShape } from "../teams/emblems.js";
import { lineUp } from "../teams/lobby.js";
import { inForce } from "../variants.js";

export { obstacle } from "../teams/lobby.js";
export { scenes } from "./scenes.js";

/** @param {{options: Options}} props */
export function Chosen({ options }) {
  const { file, chosen, course, shown, parts, fault } = useChosenCourse(options);
  const name = chosen ? courseName(chosen) : t("rally-course");
  // The lobby's title names a team game.
  const variants = inForce({ ...options, team_game: null, superbot: false }).map(({ label }) => label);
  return [
    h("h2", null, name),
    h("div", { class: "map" }, picture(shown, t("rally-course-map", { name }))),
    h(
      "div",
      { class: "about" },
      file !== null && h("small", { class: "notice" }, t("rally-course-from-file")),
      chosen && facts(chosen, options),
      course && parts && surprises(course, parts, options),
      fault && h("small", { class: "fault" }, t("rally-course-unplayable", { fault: findingText(fault) })),
    ),
    choiceTags([...(options.option_cards ? [t("rally-setting-option-cards")] : []), ...variants]),
  ];
}

/** @param {Table} table @returns {TvTeam[]} */
export const teams = (table) =>
  table.options.team_game
    ? lineUp(table, table.options).teams.map((members, team) => ({
        title: [emblem(teamShape(team)), teamName(team)],
        colour: `var(--team-${team})`,
        members,
      }))
    : [];
