// The RoboRally puzzles: their menu, or the puzzle that the address names.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../shell/api.js";
import { t } from "../../shell/catalogues.js";
import { Dialog, iconButton, mainButton } from "../../shell/controls.js";
import { dayName, today } from "../../shell/days.js";
import { Header, Notice } from "../../shell/header.js";
import { DeviceSettings } from "../../shell/settings.js";
import { MENU, Menu } from "./menu.js";
import { isDaily } from "./progress.js";
import { Solving } from "./solving.js";
import { themeName } from "./words.js";

const toMenu = () => h("a", { href: MENU }, t("rally-puzzle-all"));

/** @param {string} id @returns {Promise<Wire.Rally.PuzzleSummary>} */
async function load(id) {
  // A friend's link may come from where it is already tomorrow.
  if (isDaily(id) && id > today(1)) throw new Error(t("rally-puzzle-daily.too-early", { date: dayName(id) }));
  return request(`rally/puzzles/${id}`);
}

/** @param {{id: string}} props */
function PuzzlePage({ id }) {
  const [puzzle, setPuzzle] = useState(/** @type {Wire.Rally.PuzzleSummary | null} */ (null));
  const [fault, setFault] = useState("");
  const [menu, setMenu] = useState(false);
  useEffect(() => void load(id).then(setPuzzle, (error) => setFault(error.message)), []);
  if (fault)
    return h(
      Notice,
      { title: t("rally-puzzle-dealing.failed") },
      h("p", { class: "fault", role: "alert" }, fault),
      mainButton(t("school-retry"), () => location.reload()),
      toMenu(),
    );
  const dealing = t("rally-puzzle-dealing");
  if (!puzzle) return h(Notice, { title: dealing }, h("progress", { "aria-label": dealing }));
  const grade = t("rally-puzzle-grade", { grade: puzzle.grade });
  const title = isDaily(id)
    ? t("rally-puzzle-heading.daily", { date: dayName(id), grade })
    : t("rally-puzzle-heading", { theme: themeName(puzzle.theme, puzzle.option), grade });
  return h(
    "div",
    { class: "page puzzle" },
    h(
      Header,
      { title },
      iconButton("menu", t("rally-puzzle-menu"), () => setMenu(true)),
    ),
    h(Solving, { puzzle }),
    menu &&
      h(
        Dialog,
        { title: t("rally-puzzle-menu"), close: () => setMenu(false) },
        toMenu(),
        h(DeviceSettings, null),
      ),
  );
}

/** @param {{name: string}} props  a puzzle's id, or nothing for the menu */
export function PuzzlesPage({ name }) {
  useEffect(() => void (document.title = t("rally-puzzle-title.tab")), []);
  return name
    ? h(PuzzlePage, { id: name })
    : h("div", { class: "page" }, h(Header, { title: t("rally-puzzle-title") }), h(Menu, null));
}
