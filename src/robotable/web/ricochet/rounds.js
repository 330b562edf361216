// After a game: each round's route beside the shortest, a player's own or the winner's, and a way to try it again.
import { h } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { request } from "../shell/api.js";
import { t } from "../shell/catalogues.js";
import { button, iconButton } from "../shell/controls.js";
import { icon } from "../shell/icons.js";
import { Stage } from "../shell/stage.js";
import { toastError } from "../shell/toasts.js";
import { gap, namer } from "../shell/words.js";
import { Board } from "./board.js";
import { longestText } from "./ladder/review.js";
import { routesOf, useSeatIn } from "./own-routes.js";
import { badgeOf, destinationShape, picture, taskValues } from "./pieces.js";
import { Routes, resultText, useReview } from "./review.js";
import { bestOf, effortDetail, effortText, roundRecords } from "./round-records.js";
import { useSearch } from "./search.js";

/** @typedef {import("./round-records.js").RoundRecord} RoundRecord */

/** The round's link, and its optimum if the table moved on without one. @param {Ricochet.Puzzle} puzzle @param {Ricochet.Result} [result] */
function useExtras(puzzle, result) {
  const [codes, setCodes] = useState(/** @type {Record<string, string>} */ ({}));
  const [optima, setOptima] = useState(/** @type {Record<number, Ricochet.Optimum>} */ ({}));
  const search = useSearch();
  const text = JSON.stringify(puzzle);
  useEffect(() => {
    if (!result) return;
    const { round } = result;
    request("ricochet/read", { text }).then(
      ({ code }) => setCodes((others) => ({ ...others, [text]: code })),
      toastError,
    );
    if (result.optimum || optima[round]) return;
    search.ask(puzzle).then((found) => {
      const optimum = /** @type {Ricochet.Optimum} */ ({ type: "optimum", round, ...found });
      if (found) setOptima((others) => ({ ...others, [round]: optimum }));
    });
  }, [result]);
  return { code: codes[text], optima };
}

/** Whose rounds are shown. @param {{names: string[], seats: number[], seat: number | null, choose: (seat: number | null) => void}} props */
const SeatChoice = ({ names, seats, seat, choose }) =>
  h(
    "select",
    {
      "aria-label": t("ricochet-rounds.whose"),
      value: String(seat),
      onChange: (/** @type {Event} */ event) =>
        choose(seats[/** @type {HTMLSelectElement} */ (event.currentTarget).selectedIndex - 1] ?? null),
    },
    h("option", { value: "null" }, t("ricochet-rounds.winners")),
    seats.map((each) => h("option", { value: String(each) }, names[each])),
  );

/** @param {{replay: ReplayFile, leave: () => void}} props */
export function Rounds({ replay: { events, names }, leave }) {
  const { destinations, mode } = events[0];
  const game = location.pathname.split("/").at(2); // A replay from a file has none.
  const own = useSeatIn(game);
  const seats = useMemo(
    () => [...names.keys()].filter((each) => roundRecords(events, each, {}).length),
    [events],
  );
  const [chosen, setSeat] = useState(/** @type {number | null | undefined} */ (undefined));
  const seat = chosen === undefined ? (seats.find((each) => each === own) ?? null) : chosen;
  const records = useMemo(() => roundRecords(events, seat, routesOf(game, seat)), [events, seat]);
  const [round, setRound] = useState(0);
  const told = records.find((each) => each.round === round) ?? records.at(0);
  const { board, must_ricochet } = told ?? events[0];
  const target = told && { at: told.chip.at, color: told.chip.color };
  const { code, optima } = useExtras({ ...board, robots: told?.start, target, must_ricochet }, told);
  /** @param {RoundRecord} record */
  const optimumOf = (record) => record.optimum ?? optima[record.round] ?? null;
  const result = told ? { ...told, optimum: optimumOf(told) } : null;
  const review = useReview({ ...board, must_ricochet }, result, false, `${seat} ${told?.round}`);
  useEffect(() => {
    document.querySelector(".rounds [aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }, [told]);
  if (!told || !result) return h("main", { class: "centred" }, button(t("ricochet-rounds.none"), leave));

  const name = namer(names);
  /** @param {RoundRecord} record */
  const summary = (record) => {
    if (record.effort) return effortText(record.effort, bestOf(optimumOf(record)));
    return mode === "ladder" ? longestText(record, name) : resultText(record, optimumOf(record), name);
  };
  const entries = records.map((each) =>
    button(
      [
        picture(destinationShape(each.chip)),
        h("b", null, each.round),
        h("span", null, summary(each), each.effort && h("small", null, effortDetail(each.effort))),
        each.effort?.won && icon("check", t("ricochet-effort.won")),
      ],
      () => setRound(each.round),
      { "aria-pressed": each === told, title: t("ricochet-round", { round: each.round }) },
    ),
  );
  const { chip, start, effort } = result;
  const task = t("ricochet-round.with-task", { round: told.round, ...taskValues({ must_ricochet }, chip) });
  const again = { class: "button primary", "data-main": true, target: "_blank" };
  return h(Stage, {
    game: "ricochet",
    phase: "rounds",
    headline: summary(result),
    detail: [effort && effortDetail(effort), gap(), task],
    badge: badgeOf(chip),
    board: h(Board, {
      board,
      destinations: mode === "ladder" ? [] : destinations,
      scene: { chip, start, slides: review.slides },
    }),
    roster: h("div", { class: "rounds" }, h(SeatChoice, { names, seats, seat, choose: setSeat }), entries),
    rosterLabel: t("ricochet-rounds"),
    controls: [
      h(Routes, { board, result, review, names }),
      h(
        "div",
        { class: "row" },
        button(t("ricochet-rounds.replay"), leave),
        h("a", { ...again, href: code && `/puzzle/${code}#again` }, t("ricochet-rounds.try-again")),
        iconButton("forward", t("ricochet-rounds.next"), () =>
          setRound(records[(records.indexOf(told) + 1) % records.length].round),
        ),
      ),
    ],
  });
}
