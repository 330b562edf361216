// The daily puzzle, its streak, and a result that gives nothing away.
import { h } from "preact";
import { useState } from "preact/hooks";
import { request, respond, useAnswer } from "../../shell/api.js";
import { button, mainButton } from "../../shell/controls.js";
import { counted } from "../../shell/words.js";
import { compareDaily, dailyResults, keepDaily, streak, today } from "./daily-results.js";
import { helpText } from "./hints.js";
import { Loading } from "./page.js";
import { Share } from "./share.js";
import { Solving } from "./solving.js";

/** @param {number | null} over */
function scoreText(over) {
  if (over === null) return "✅ Solved";
  return over ? `✅ ${counted(over, "move")} over the best` : "⭐ A shortest route";
}

/** It names no move, and not the number of them. @param {string} date @param {import("./daily-results.js").DailyResult} result */
const resultLines = (date, result) => [
  `Robotable daily ${date}`,
  scoreText(result.over),
  `💡 ${helpText(result)}`,
  ...(result.onTime && streak() ? [`🔥 ${counted(streak(), "day")} in a row`] : []),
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
      title: `Daily puzzle, ${date}`,
      path,
      note: () =>
        onTime
          ? `In as few moves as you can. Streak: ${counted(streak(), "day")}.`
          : "An earlier day’s: it does not count for the streak.",
      scored: (moves, { hints, shown, optimum }) => {
        const over = optimum?.status === "optimal" ? moves - optimum.slides.length : null;
        keepDaily(date, { moves, over, hints, shown, onTime });
        compare(optimum);
      },
      onward: () => mainButton("Share result", share),
      extra: result && button("Share result", share, { class: "share" }),
    }),
    h(Share, {
      shared: sharing && result ? { title: "Your result", path, lines: resultLines(date, result) } : null,
      close: () => setSharing(false),
    }),
  ];
}

/** @param {{name: string}} props  a date, or nothing for today's */
export function DailyPage({ name }) {
  const [date] = useState(name || today());
  const load = async () => {
    if (!/^\d{4}-\d\d-\d\d$/.test(date)) throw new Error(`Its link should end in a date, like ${today()}.`);
    // A friend's link may come from where it is already tomorrow.
    if (date > today(1)) throw new Error(`The puzzle of ${date} is not out yet.`);
    return request(`ricochet/daily/${date}`);
  };
  return h(Loading, { load, then: (sheet) => h(Daily, { sheet, date }) });
}
