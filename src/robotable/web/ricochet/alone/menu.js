// The ways to play alone.
import { h } from "preact";
import { optionRows } from "../../shell/controls.js";
import { submitting } from "../../shell/forms.js";
import { hostTable } from "../../shell/hosting.js";
import { recall, usePreference } from "../../shell/preferences.js";
import { toastError } from "../../shell/toasts.js";
import { capital, counted } from "../../shell/words.js";
import { ruleChoices } from "../setup.js";
import { LEVELS, puzzleOptions } from "./levels.js";
import { Page } from "./page.js";
import { dailyResults, streak, today } from "./daily-results.js";

/** @type {Choice} */
const LEVEL = {
  key: "level",
  label: "Difficulty",
  help: "By the moves it takes.",
  values: Object.entries(LEVELS).map(([level, range]) => [level, `${capital(level)}, ${range.join("–")}`]),
};

/** @type {Choice[]} */
const GAME = [
  {
    key: "hourglass",
    label: "Time limit",
    help: "For each chip.",
    values: [15, 30, 45, 60, 90, 120, 180, 300, 600].map((seconds) => [
      seconds,
      seconds % 60 ? `${seconds} seconds` : counted(seconds / 60, "minute"),
    ]),
  },
  {
    key: "chips_to_win",
    label: "Length",
    help: "A missed chip comes back.",
    values: [1, 3, 5, 8, 17].map((chips) => [chips, counted(chips, "chip")]),
  },
];

/** @param {string} title @param {string} about @param {Children} action @param {Children} [more] */
const card = (title, about, action, more) =>
  h(
    "section",
    { class: "card stack" },
    h(
      "div",
      { class: "row way" },
      h("div", null, h("h2", null, title), h("p", { class: "quiet" }, about)),
      action,
    ),
    more,
  );

/** @param {string} text @param {string} href */
const go = (text, href) => h("a", { class: "button primary", href, "data-main": true }, text);

/** @param {Options} options */
function startGame(options) {
  const name = recall("name", "").trim() || "Player";
  return hostTable({ game: "ricochet", name, options }, [{ type: "start" }]);
}

export function AlonePage() {
  const [endless, setEndless] = usePreference("endless", puzzleOptions());
  const [game, setGame] = usePreference("solo", /** @type {Options} */ ({ hourglass: 60, chips_to_win: 17 }));
  const { barriers, must_ricochet } = endless;
  const onSubmit = submitting(() =>
    startGame({ ...game, barriers, must_ricochet, mode: "solo" }).catch(toastError),
  );
  const solvedToday = dailyResults()[today()];
  const daily = solvedToday ? "Solved today." : "The same for everyone.";
  const last = recall("puzzle", "");
  return h(
    Page,
    { title: "Ricochet Robots alone" },
    h(
      "main",
      { class: "ways" },
      card(
        "Daily puzzle",
        `${daily} Streak: ${counted(streak(), "day")}.`,
        go(solvedToday ? "Look again" : "Play today’s", "/daily"),
      ),
      card("My own board", "Solve a position from your cardboard game.", go("Set it up", "/board")),
      card("Endless puzzles", "No clock, with undo and hints.", go("New puzzle", "/puzzle"), [
        optionRows([LEVEL], endless, setEndless),
        last && h("a", { href: `/puzzle/${last}` }, "Back to your last puzzle"),
      ]),
      card(
        "Against the clock",
        "A whole game, scored against the best routes.",
        h("form", { onSubmit }, h("button", { class: "primary", "data-main": true }, "Start")),
        optionRows(GAME, game, setGame),
      ),
      h(
        "section",
        { class: "card stack" },
        h("h2", null, "Rules for new puzzles and games"),
        optionRows(ruleChoices(), endless, setEndless),
      ),
      card(
        "New to the game?",
        "Six short lessons, five minutes in all.",
        h("a", { class: "button", href: "/learn" }, "Learn"),
      ),
    ),
  );
}
