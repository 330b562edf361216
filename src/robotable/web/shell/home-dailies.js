// The home page's links to each game's challenge of the day, with how the player stands.
import { h } from "preact";
import { MANIFESTS } from "../registry.js";
import { keyedBelonging } from "./belongings.js";
import { t } from "./catalogues.js";
import { streakOf, today } from "./days.js";
import { emblem } from "./games.js";
import { icon } from "./icons.js";

/** Of two devices' results for a day. @param {{onTime: boolean}} newer @param {{onTime: boolean}} older */
const merged = (newer, older) => (older.onTime ? older : newer);

/** @param {Manifest} manifest */
function dailyLink({ name, title, daily, offers: [offer] }) {
  const results = keyedBelonging(daily.belonging, merged).get();
  const [solved, days] = [today() in results, streakOf(results)];
  return h(
    "a",
    { class: solved ? "button daily solved" : "button daily", href: daily.href(today()), "data-main": true },
    solved ? h("span", { class: "emblem" }, icon("check")) : emblem({ ...offer, game: name }),
    h(
      "span",
      { class: "game-words" },
      h("strong", null, t(title)),
      h(
        "small",
        null,
        solved ? t("home-daily-solved", { days }) : days ? t("home-daily-streak", { days }) : t(daily.pitch),
      ),
    ),
  );
}

export const Dailies = () =>
  h("section", { class: "dailies" }, h("h2", null, t("home-dailies")), MANIFESTS.map(dailyLink));
