// In a ladder game, every player's level.
import { h } from "preact";
import { t } from "../../shell/catalogues.js";
import { icon } from "../../shell/icons.js";
import { avatar, paintOf } from "../../shell/robot.js";
import { fittedName } from "../../shell/tv/name.js";
import { LOWEST_LEVEL } from "../ladder/climbers.js";
import { destinationShape, picture } from "../pieces.js";
import { Scores, chipsWon } from "./scores.js";

const MOST_LADDERS = 6;
const FEWEST_RUNGS = 6;

/** @typedef {import("../ladder/climbers.js").Climber} Climber */

/** How their level has just moved, or else the chip that they are after. @param {Climber} climber */
function mark({ step, chip, solved }) {
  if (step) return icon(step > 0 ? "N" : "S", step > 0 ? t("ladder-mark.up") : t("ladder-mark.down"));
  return solved ? icon("check", t("ladder-mark.solved")) : chip && picture(destinationShape(chip));
}

/** @param {Climber} climber */
const level = ({ level }) => h("span", { class: "rung", key: level }, t("ladder-level.short", { level }));

/** A small table has a ladder each, and a crowd has tiles. @param {{climbers: Climber[]}} props */
export function Ladders({ climbers }) {
  if (climbers.length > MOST_LADDERS) {
    const lines = climbers.map((each) => ({
      ...each,
      ahead: each.solved,
      standing: [level(each), mark(each)],
    }));
    return h(Scores, { lines, longStanding: true });
  }
  const rungs = Math.max(FEWEST_RUNGS, ...climbers.map((each) => each.level - LOWEST_LEVEL + 2));
  return h(
    "ol",
    { class: "tv-ladders", style: { "--rungs": String(rungs), "--ladders": String(climbers.length) } },
    [...climbers]
      .sort((a, b) => a.seat - b.seat)
      .map((climber) =>
        h(
          "li",
          { key: climber.seat, class: climber.solved ? "ahead" : "", style: paintOf(climber.robot) },
          h(
            "div",
            { class: "tv-rails", style: { "--rung": String(climber.level - LOWEST_LEVEL + 1) } },
            h(
              "div",
              null,
              avatar(climber.robot, climber.solved ? "happy" : climber.step < 0 ? "sad" : undefined),
              level(climber),
            ),
          ),
          fittedName(climber.name),
          h("p", null, chipsWon(climber.chips), mark(climber)),
        ),
      ),
  );
}
