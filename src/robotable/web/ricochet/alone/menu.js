// The ways to play alone.
import { h } from "preact";
import { MANIFESTS } from "../../registry.js";
import { t } from "../../shell/catalogues.js";
import { optionRows } from "../../shell/controls.js";
import { today } from "../../shell/days.js";
import { submitting } from "../../shell/forms.js";
import { hostTable } from "../../shell/hosting.js";
import { recall, usePreference } from "../../shell/preferences.js";
import { toastError } from "../../shell/toasts.js";
import { card, go } from "../../shell/way-card.js";
import { ruleChoices } from "../setup.js";
import { levelChoice, puzzleOptions } from "./levels.js";
import { Page } from "./page.js";
import { dailyResults, streak } from "./daily-results.js";

/** @returns {Choice[]} */
const gameChoices = () => [
  {
    key: "hourglass",
    label: t("alone-time-limit"),
    help: t("alone-time-limit.help"),
    values: [15, 30, 45, 60, 90, 120, 180, 300, 600].map((seconds) => [
      seconds,
      seconds % 60 ? t("ricochet-seconds", { seconds }) : t("alone-minutes", { minutes: seconds / 60 }),
    ]),
  },
  {
    key: "chips_to_win",
    label: t("alone-length"),
    help: t("alone-length.help"),
    values: [1, 3, 5, 8, 17].map((chips) => [chips, t("ricochet-chips", { chips })]),
  },
];

/** @param {Options} options */
function startGame(options) {
  const name = recall("name", "").trim() || t("alone-player");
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
  const days = streak();
  const last = recall("puzzle", "");
  return h(
    Page,
    { title: t("alone-ways") },
    h(
      "main",
      { class: "ways" },
      card(
        3,
        t("alone-way-daily"),
        solvedToday ? t("alone-way-daily.about-solved", { days }) : t("alone-way-daily.about", { days }),
        go(solvedToday ? t("alone-way-daily.again") : t("alone-way-daily.play"), "/daily"),
      ),
      card(
        0,
        t("alone-way-training"),
        t("alone-way-training.about"),
        go(t("alone-way-training.open"), "/training"),
      ),
      MANIFESTS.map(
        ({ alone }) => alone && card(2, t(alone.label), t(alone.about), go(t(alone.action), alone.href)),
      ),
      card(7, t("alone-way-board"), t("alone-way-board.about"), go(t("alone-way-board.open"), "/board")),
      card(
        1,
        t("alone-way-endless"),
        t("alone-way-endless.about"),
        go(t("alone-way-endless.new"), "/puzzle"),
        [
          optionRows([levelChoice()], endless, setEndless),
          last && h("a", { href: `/puzzle/${last}` }, t("alone-way-endless.last")),
        ],
      ),
      card(
        11,
        t("alone-way-clock"),
        t("alone-way-clock.about"),
        h(
          "form",
          { onSubmit },
          h("button", { class: "primary", "data-main": true }, t("alone-way-clock.start")),
        ),
        optionRows(gameChoices(), game, setGame),
      ),
      h(
        "section",
        { class: "card stack" },
        h("h2", null, t("alone-rules")),
        optionRows(ruleChoices(), endless, setEndless),
      ),
      card(
        9,
        t("alone-way-sheet"),
        t("alone-way-sheet.about"),
        h("a", { class: "button", href: "/sheet" }, t("alone-way-sheet.open")),
      ),
      card(
        6,
        t("alone-way-learn"),
        t("alone-way-learn.about"),
        h("a", { class: "button", href: "/learn" }, t("alone-way-learn.open")),
      ),
    ),
  );
}
