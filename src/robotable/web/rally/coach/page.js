// The coach's review of a finished race. The address says which turn is open, so Back and reload just work.
import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../../shell/api.js";
import { t } from "../../shell/catalogues.js";
import { button, iconButton, mainButton, useKeys } from "../../shell/controls.js";
import { Header, Notice } from "../../shell/header.js";
import { icon } from "../../shell/icons.js";
import { ownToken } from "../../shell/own-seat.js";
import { looksOf } from "../robots.js";
import { Exercise } from "../school/exercise.js";
import { useSimulatorWait } from "../simulator-notice.js";
import { Overview } from "./overview.js";
import { Turn } from "./turn.js";
import { gradeName, gradeSign, reasonText } from "./words.js";

const OVERVIEW = 0;
const FINAL_ERRORS = ["not_your_game", "no_token", "no_such_replay"];

/** As in `#turn-3` and `#again-3`. */
function placeInAddress() {
  const [, mode, number] = /^#(turn|again)-(\d+)$/.exec(location.hash) ?? [];
  return { number: Number(number ?? OVERVIEW), again: mode === "again" };
}

/** @returns {[ReturnType<typeof placeInAddress>, (number: number, again?: boolean) => void]} */
function usePlace() {
  const [place, setPlace] = useState(placeInAddress);
  useEffect(() => {
    const follow = () => setPlace(placeInAddress());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return [
    place,
    (number, again = false) => {
      const address =
        location.pathname + location.search + (number ? `#${again ? "again" : "turn"}-${number}` : "");
      // Stepping from turn to turn adds nothing for Back to undo.
      const deeper = again || (number && !placeInAddress().number);
      history[deeper ? "pushState" : "replaceState"](null, "", address);
      setPlace({ number, again });
    },
  ];
}

/** @param {{turns: Wire.Rally.TurnReview[], current: number, open: (turn: number) => void}} props */
function TurnStrip({ turns, current, open }) {
  const stops = [OVERVIEW, ...turns.map(({ turn }) => turn)];
  const [before, after] = [-1, 1].map((way) => stops[stops.indexOf(current) + way]);
  const strip = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(
    () =>
      strip.current
        ?.querySelector("[aria-pressed=true]")
        ?.scrollIntoView({ inline: "center", block: "nearest" }),
    [current],
  );
  useKeys((key) => {
    const to = { ArrowLeft: before, ArrowRight: after }[key];
    if (to !== undefined) open(to);
    return to !== undefined;
  });
  return h(
    "nav",
    { class: "turn-strip", "aria-label": t("coach-turns") },
    iconButton("back", t("coach-turns.previous"), () => open(before), { disabled: before === undefined }),
    h(
      "div",
      { ref: strip },
      iconButton("flag", t("coach-race"), () => open(OVERVIEW), { "aria-pressed": current === OVERVIEW }),
      turns.map(({ turn, grade }) =>
        button([turn, gradeSign(grade)], () => open(turn), {
          "aria-pressed": turn === current,
          "aria-label": t("coach-turns.turn", { turn, grade: gradeName(grade) }),
        }),
      ),
    ),
    iconButton("forward", t("coach-turns.next"), () => open(after), { disabled: after === undefined }),
  );
}

/** @param {Wire.Rally.Verdict} verdict */
function explain({ code, params }) {
  if (code === "best" || code === "unknown") return t(`coach-retry-${code}`);
  const kind = /** @type {Wire.Rally.Judgement["kind"]} */ (params.kind);
  return params.grade === "good" ? t("coach-retry-good") : reasonText(kind, { code, params });
}

/** @param {{review: Wire.Rally.Review, gameId: string, token: string | undefined}} props */
function Coach({ review, gameId, token }) {
  const [{ number, again }, open] = usePlace();
  const turn = review.turns.find((each) => each.turn === number);
  const robots = /** @type {Rally.Figure[]} */ (review.progress.map(({ seat }) => ({ seat })));
  const looks = looksOf(robots, review.names, review.robots);
  if (turn?.hand.length && again) {
    const back = () => open(number);
    return h(
      "div",
      { class: "page" },
      h(
        Header,
        { title: t("coach-title") },
        button([icon("back"), t("coach-retry-back")], back, { class: "plain" }),
      ),
      h(Exercise, {
        key: number,
        id: `${gameId}-${number}`,
        path: `rally/reviews/${gameId}/turns/${number}`,
        token,
        looks: review.robots,
        title: t("coach-retry-title", { turn: number }),
        text: t("coach-retry-title.text"),
        passedTitle: t("coach-retry-passed"),
        explain,
        onward: mainButton(t("coach-retry-back"), back),
      }),
    );
  }
  return h(
    "div",
    { class: "page coach" },
    h(Header, { title: t("coach-title") }),
    turn
      ? h(Turn, { key: number, review, turn, looks, retry: () => open(number, true) })
      : h(Overview, { review, looks, open, gameId }),
    h(TurnStrip, { turns: review.turns, current: turn ? number : OVERVIEW, open }),
  );
}

/** @param {{name: string}} props  a game's id. `?table=` says which of this device's tokens to show */
export function CoachPage({ name: gameId }) {
  const token = ownToken(new URLSearchParams(location.search).get("table") ?? "");
  const [review, setReview] = useState(/** @type {Wire.Rally.Review | null} */ (null));
  const [fault, setFault] = useState(/** @type {{message: string, code?: string} | null} */ (null));
  const compiling = useSimulatorWait(!review && !fault);
  const load = () => {
    setFault(null);
    request(`rally/reviews/${gameId}`, undefined, token).then(setReview, setFault);
  };
  useEffect(() => {
    document.title = t("coach-title.tab");
    load();
  }, []);
  if (review) return h(Coach, { review, gameId, token });
  if (!fault)
    return h(
      Notice,
      { title: t("coach-loading") },
      h("p", { role: "status" }, compiling && t("coach-loading.first")),
    );
  return h(
    Notice,
    { title: t("coach-unavailable") },
    h("p", { role: "alert" }, fault.code === "no_token" ? t("error-not-your-game") : fault.message),
    !FINAL_ERRORS.includes(fault.code ?? "") && mainButton(t("school-retry"), load),
    fault.code !== "no_such_replay" && h("a", { href: `/replay/${gameId}` }, t("finish-replay")),
  );
}
