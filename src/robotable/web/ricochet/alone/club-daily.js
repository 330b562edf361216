// The card on a club's page that says who has solved today's puzzle.
import { h } from "preact";
import { request } from "../../shell/api.js";
import { sendBelongings } from "../../shell/belongings.js";
import { loadCatalogues, t } from "../../shell/catalogues.js";
import { today } from "../../shell/days.js";
import { useLatest } from "../../shell/refreshing.js";
import { avatar } from "../../shell/robot.js";

/** @param {Wire.Ricochet.DailySolver} solver */
const row = ({ player, name, robot, moves, hints, shown }) =>
  h(
    "li",
    { key: player },
    avatar(robot),
    h(
      "span",
      { class: "game-words" },
      h("strong", null, h("bdi", null, name)),
      h("small", null, shown ? t("club-daily-shown") : t("club-daily-hints", { hints })),
    ),
    h("b", null, t("club-daily-moves", { moves })),
  );

/** @param {{club: Wire.ClubView}} props */
function DailyCard({ club }) {
  const [date, minute] = [today(), Math.floor(Date.now() / 60000)];
  /** @type {Wire.Ricochet.ClubDaily | null} */
  const found = useLatest([date, minute], async () => {
    await sendBelongings();
    return request(`clubs/${club.club}/daily/${date}`);
  });
  const { solved = 0, solvers = null } = found ?? {};
  return h(
    "section",
    { class: "card stack" },
    h("header", null, h("h2", null, t("club-daily")), h("a", { href: "/daily" }, t("club-daily-play"))),
    solvers?.length
      ? h("ul", { class: "player-keys" }, solvers.map(row))
      : found && h("p", { class: "quiet" }, t("club-daily-hidden", { solved })),
  );
}

export const loadDailyCard = () => loadCatalogues(["ricochet/club"]).then(() => DailyCard);
