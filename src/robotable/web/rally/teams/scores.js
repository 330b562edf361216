// Each team's score, above the roster, and the winning team.
import { h } from "preact";
import { t } from "../../shell/catalogues.js";
import { icon } from "../../shell/icons.js";
import { listed } from "../../shell/words.js";
import { emblem, teamName, teamPaint, teamShape } from "./emblems.js";
import { gameOf } from "./games.js";
import { scoreOf, teamOf, teamsIn } from "./state.js";

/** @param {Rally.Scene} scene @param {number | null} [own]  the viewer's seat */
export function teamScores(scene, own) {
  const teams = teamsIn(scene.robots);
  const game = gameOf(scene.variants);
  const most = scene.course.flags.length;
  const counted = game !== "war_zone" && game !== "capture_the_flag";
  /** @param {Rally.Figure[]} robots @param {number} team */
  const line = (robots, team) => {
    const values = { game, score: scoreOf(scene, robots), most };
    return h(
      "li",
      { class: robots.some(({ seat }) => seat === own) ? "own" : "", style: teamPaint(team) },
      emblem(teamShape(team), teamName(team)),
      h("b", { "aria-hidden": true }, teamName(team)),
      h(
        "span",
        { class: counted ? "counted" : "", role: "img", "aria-label": t("rally-team-score.label", values) },
        (game !== "capture_the_flag" || values.score > 0) && icon(game === "war_zone" ? "heart" : "flag"),
        t("rally-team-score", values),
      ),
    );
  };
  return (
    teams.length > 0 && h("ul", { class: `team-scores ${teams.length > 2 ? "many" : ""}` }, teams.map(line))
  );
}

/** Null unless teams have won. @param {Rally.Figure[]} robots @param {number[]} winners @param {number | null} [own] */
export function teamVerdict(robots, winners, own) {
  const won = robots.filter(({ seat }) => winners.includes(seat)).flatMap((robot) => teamOf(robot) ?? []);
  const teams = [...new Set(won)].sort();
  if (!teams.length) return null;
  const who = teams.length > 1 ? "shared" : winners.includes(own ?? -1) ? "yours" : "other";
  return {
    text: t("rally-team-verdict", { who, teams: listed(teams.map(teamName), Infinity) }),
    picture: teams.length > 1 ? icon("trophy") : emblem(teamShape(teams[0])),
  };
}
