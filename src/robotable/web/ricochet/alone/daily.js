// The daily puzzle, its streak, and a result that gives nothing away.
import { h } from "preact";
import { useState } from "preact/hooks";
import { request } from "../../shell/api.js";
import { mainButton } from "../../shell/controls.js";
import { counted } from "../../shell/words.js";
import { Loading, Share } from "./page.js";
import { dailyResults, keepDaily, streak, today } from "./progress.js";
import { Solving } from "./solving.js";

/** It names no move, and not the number of them. @param {string} date @param {import("./progress.js").DailyResult} result */
const resultText = (date, { over, hints, onTime }) =>
  [
    `Robotable daily ${date}`,
    over ? `✅ ${counted(over, "move")} over the best` : "⭐ A shortest route",
    `💡 ${hints ? counted(hints, "hint") : "No hints"}`,
    ...(onTime && streak() ? [`🔥 ${counted(streak(), "day")} in a row`] : []),
    `${location.origin}/daily/${date}`,
  ].join("\n");

/** @param {{sheet: Ricochet.Sheet, date: string}} props */
function Daily({ sheet, date }) {
  // Settled on opening, so that midnight does not spoil a puzzle under way.
  const [onTime] = useState(date >= today());
  const [result, setResult] = useState(dailyResults()[date]);
  const [sharing, setSharing] = useState(false);
  return [
    h(Solving, {
      sheet,
      title: `Daily puzzle, ${date}`,
      path: `/daily/${date}`,
      note: () =>
        onTime
          ? `In as few moves as you can. Streak: ${counted(streak(), "day")}.`
          : "An earlier day’s: it does not count for the streak.",
      scored: (over, hints) => {
        keepDaily(date, { over, hints, onTime });
        setResult(dailyResults()[date]);
      },
      onward: () => result && mainButton("Share result", () => setSharing(true)),
    }),
    sharing &&
      result &&
      h(Share, { title: "Your result", text: resultText(date, result), close: () => setSharing(false) }),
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
