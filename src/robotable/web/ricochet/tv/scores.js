// Every player's robot, name and chips.
import { h } from "preact";
import { t } from "../../shell/catalogues.js";
import { icon } from "../../shell/icons.js";
import { tag } from "../../shell/people.js";
import { avatar, paintOf } from "../../shell/robot.js";
import { fittedName } from "../../shell/tv/name.js";
import { Tiles } from "../../shell/tv/tiles.js";

/** @param {boolean} [longStanding] */
const shapes = (longStanding) => [
  { name: "upright", width: 7, height: 7.6, favour: 1.25 },
  { name: "double", width: 10.5, height: 3, favour: 1.21 },
  { name: "line", width: longStanding ? 15 : 10.5, height: 1.75 },
];

/** @param {number} chips */
export const chipsWon = (chips) =>
  h(
    "b",
    {
      class: chips ? "chips-won" : "chips-won none",
      key: chips,
      role: "img",
      "aria-label": t("ricochet-chips", { chips }),
    },
    chips,
  );

/**
 * `standing` is how the round is going for them.
 * @param {{lines: (import("../standings.js").Line & {standing?: Children, ahead?: boolean})[],
 *   longStanding?: boolean}} props
 */
export const Scores = ({ lines, longStanding }) =>
  h(
    Tiles,
    { name: "scores", shapes: shapes(longStanding), largest: 2 },
    lines.map(({ seat, name, robot = 0, chips, note, state, par, done, won, standing, ahead }) =>
      h(
        "li",
        { key: seat, class: ahead || won ? "ahead" : "", style: paintOf(robot) },
        avatar(robot, ahead || won ? "happy" : undefined),
        fittedName(name),
        h(
          "span",
          { class: "standing" },
          note && h("small", null, note),
          standing,
          par && tag(t("ricochet-par-tag")),
          tag(state ?? ""),
          done && icon("check", t("ricochet-mark-done")),
          won && icon("trophy", t("ricochet-mark-winner")),
        ),
        chipsWon(chips),
      ),
    ),
  );
