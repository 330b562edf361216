// The daily puzzle, its streak, and a result that gives nothing away.
import { h } from "preact";
import { useState } from "preact/hooks";
import { request, respond, useAnswer } from "../../shell/api.js";
import { t } from "../../shell/catalogues.js";
import { button, mainButton } from "../../shell/controls.js";
import { dayName, today } from "../../shell/days.js";
import { compareDaily, dailyResults, keepDaily, keepTried, streak } from "./daily-results.js";
import { helpValues } from "./hints.js";
import { Loading } from "./page.js";
import { Share } from "./share.js";
import { Solving } from "./solving.js";

/** @param {number | null} over */
function scoreText(over) {
  if (over === null) return t("alone-result.solved");
  return over ? t("alone-result.longer", { moves: over }) : t("alone-result.shortest");
}

/** The result to share. It gives away neither the moves nor their number. @param {string} date @param {import("./daily-results.js").DailyResult} result */
const resultLines = (date, result) => [
  t("alone-result", { date: dayName(date) }),
  scoreText(result.over),
  t("alone-result.help", helpValues(result)),
  ...(result.onTime && streak() ? [t("alone-result.streak", { days: streak() })] : []),
];

/** @param {Ricochet.Puzzle} puzzle @returns {Promise<Ricochet.Finding>} */
async function optimumOf(puzzle) {
  const lines = await (await respond("ricochet/solve", { puzzle }, {})).text();
  return JSON.parse(lines.trim().split("\n").pop() ?? "");
}

/** @param {{sheet: Ricochet.Sheet, date: string}} props */
function Daily({ sheet, date }) {
  // Settled on opening, so that midnight does not spoil a puzzle under way.
  const [onTime] = useState(date >= today());
  const [result, setResult] = useState(dailyResults()[date]);
  const [sharing, setSharing] = useState(false);
  /** @param {Ricochet.Finding | null} optimum */
  const compare = (optimum) => {
    if (optimum?.status === "optimal") compareDaily(date, optimum.slides.length);
    setResult(dailyResults()[date]);
  };
  // A puzzle that was solved while the server could not be reached has yet to be compared with the best.
  useAnswer(sharing && result?.over === null ? sheet.puzzle : null, (puzzle) =>
    optimumOf(puzzle).then(compare),
  );
  const share = () => setSharing(true);
  const path = `/daily/${date}`;
  return [
    h(Solving, {
      sheet,
      title: t("alone-daily", { date: dayName(date) }),
      path,
      note: () => (onTime ? t("alone-daily.aim", { days: streak() }) : t("alone-daily.earlier")),
      scored: (moves, { hints, shown, optimum }) => {
        const over = optimum?.status === "optimal" ? moves - optimum.slides.length : null;
        keepDaily(date, { moves, over, hints, shown, onTime });
        compare(optimum);
      },
      tried: () => keepTried(date),
      onward: () => mainButton(t("alone-share"), share),
      extra: result && button(t("alone-share"), share, { class: "share" }),
    }),
    h(Share, {
      shared:
        sharing && result ? { title: t("alone-share.title"), path, lines: resultLines(date, result) } : null,
      close: () => setSharing(false),
    }),
  ];
}

/** @param {{name: string}} props  a date, or nothing for today's */
export function DailyPage({ name }) {
  const [date] = useState(name || today());
  const load = async () => {
    if (!/^\d{4}-\d\d-\d\d$/.test(date)) throw new Error(t("alone-daily.bad-link", { date: today() }));
    // A friend's link may come from where it is already tomorrow.
    if (date > today(1)) throw new Error(t("alone-daily.too-early", { date: dayName(date) }));
    return request(`ricochet/daily/${date}`);
  };
  return h(Loading, { load, then: (sheet) => h(Daily, { sheet, date }) });
}
