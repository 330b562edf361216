// The solver's answer to one's own board: its progress, then the route, move by move.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../shell/api.js";
import { t } from "../../shell/catalogues.js";
import { button, iconButton, mainButton, useKeys } from "../../shell/controls.js";
import { same } from "../../shell/draft-store.js";
import { Stage } from "../../shell/stage.js";
import { toastError } from "../../shell/toasts.js";
import { Board } from "../board.js";
import { badgeOf, chipOf, moveText, taskOf } from "../pieces.js";
import { useSearch } from "../search.js";
import { robotsAfter } from "../slide.js";
import { useSolverWait } from "../solver-notice.js";
import { useWays, waysButton } from "../ways.js";
import { keepProgress } from "./progress.js";
import { useSteps } from "./steps.js";
import { assessmentLine } from "./themes.js";

const STEP_MS = 900;

/** @typedef {{draft: import("./draft.js").Draft, back: (robots?: Ricochet.Robots) => void}} AnswerProps */

/** @param {Ricochet.Finding} finding */
function headline({ status, slides, lower_bound }) {
  const moves = status === "optimal" ? slides.length : lower_bound;
  return t(`alone-answer.${status.replace("_", "-")}`, { moves });
}

/** @param {AnswerProps & {finding: Ricochet.Finding}} props */
function Showing({ draft: { puzzle, destinations, origin }, back, finding }) {
  const { status } = finding;
  const ways = useWays(finding.slides.length ? puzzle : null);
  const slides = ways.slides ?? finding.slides;
  const { count, go, restart } = useSteps(slides.length, STEP_MS);
  useKeys(
    (key) => ["ArrowLeft", "ArrowRight"].includes(key) && (go(count + (key === "ArrowLeft" ? -1 : 1)), true),
  );
  useEffect(() => {
    document.querySelector(".moves [aria-current=step]")?.scrollIntoView({ block: "nearest" });
  }, [count]);
  const chip = chipOf(puzzle, destinations);
  const busy = status === "waiting" || status === "searching";
  const notice = useSolverWait(status === "waiting");
  const steps = h(
    "div",
    { class: "row pad steps-row" },
    iconButton("back", t("alone-answer.back"), () => go(count - 1)),
    iconButton("again", t("alone-watch-again"), restart),
    iconButton("forward", t("alone-answer.forward"), () => go(count + 1)),
    waysButton(ways, restart),
  );
  const carryOn = button(t("alone-answer.leave-robots"), () => back(robotsAfter(puzzle.robots, slides)));
  return h(Stage, {
    game: "ricochet",
    phase: status,
    headline: headline(finding),
    detail: status === "gave_up" ? t("alone-answer.no-limit") : (notice ?? taskOf(puzzle, chip)),
    badge: badgeOf(chip),
    board: h(Board, {
      board: puzzle,
      destinations,
      scene: { chip, start: puzzle.robots, slides: slides.slice(0, count) },
    }),
    roster: h(
      "ol",
      { class: "moves" },
      slides.map((slide, index) =>
        h("li", { "aria-current": index + 1 === count && "step" }, h("b", null, index + 1), moveText(slide)),
      ),
    ),
    rosterLabel: t("alone-answer.moves"),
    controls: [
      busy && h("progress", { "aria-label": t("alone-searching") }),
      origin === "driftingdroids" &&
        status === "optimal" &&
        slides.length < 2 &&
        h("p", { class: "quiet" }, t("alone-driftingdroids-turn")),
      assessmentLine(ways.assessment),
      slides.length > 0 && steps,
      h(
        "div",
        { class: "row" },
        slides.length > 0 && carryOn,
        mainButton(busy ? t("alone-cancel") : t("alone-answer.edit"), () => back()),
      ),
    ],
  });
}

/**
 * Note that the answer is known, for the puzzle on the board and for the one that the board was opened from.
 * Moving a robot first must not turn a daily puzzle's answer into "No hints".
 * @param {import("./draft.js").Draft} draft
 */
async function giveAway({ puzzle, code }) {
  /** @param {string} text @returns {Promise<Ricochet.Sheet>} */
  const read = (text) => request("ricochet/read", { text });
  const [now, opened] = await Promise.all([read(JSON.stringify(puzzle)), code ? read(code) : null]);
  keepProgress(now.code, { shown: true });
  if (opened && same(opened.puzzle.target, now.puzzle.target)) keepProgress(opened.code, { shown: true });
}

/** Leaving it stops the search. @param {AnswerProps} props */
export function Answer({ draft, back }) {
  const [found, setFound] = useState(/** @type {Ricochet.Finding | null} */ (null));
  const search = useSearch();
  useEffect(() => {
    let wanted = true;
    const solve = async () => {
      const answer = await search.ask(draft.puzzle);
      if (answer?.status === "optimal") await giveAway(draft);
      return answer;
    };
    solve()
      .catch(toastError)
      .then((answer) => wanted && (answer ? setFound(answer) : back()));
    return () => void (wanted = false);
  }, []);
  const finding = found ?? search.progress ?? { status: "waiting", lower_bound: 0, slides: [] };
  return h(Showing, { key: Boolean(found), draft, back, finding });
}
