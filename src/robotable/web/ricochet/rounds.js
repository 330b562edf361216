// After a game: each round's winning route beside the shortest, and a way to try it again.
import { h } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { request } from "../shell/api.js";
import { t } from "../shell/catalogues.js";
import { button, iconButton } from "../shell/controls.js";
import { Stage } from "../shell/stage.js";
import { toastError } from "../shell/toasts.js";
import { namer } from "../shell/words.js";
import { Board } from "./board.js";
import { badgeOf, destinationShape, picture, taskValues } from "./pieces.js";
import { Routes, resultText, useReview } from "./review.js";
import { useSearch } from "./search.js";

/** @param {Ricochet.Event[]} events @returns {Ricochet.Result[]} */
function resultsOf(events) {
  const optima = events.filter((event) => event.type === "optimum");
  const openings = events.filter((event) => event.type === "round");
  return events
    .filter((event) => event.type === "result")
    .flatMap((outcome) => {
      const opening = openings.find(({ round }) => round === outcome.round);
      const optimum = optima.find(({ round }) => round === outcome.round) ?? null;
      return opening ? [{ ...outcome, chip: opening.chip, start: opening.robots, optimum }] : [];
    });
}

/** The round's link, and its optimum if the table moved on without one. @param {Ricochet.Puzzle} puzzle @param {Ricochet.Result} [result] */
function useExtras(puzzle, result) {
  const [codes, setCodes] = useState(/** @type {Record<number, string>} */ ({}));
  const [optima, setOptima] = useState(/** @type {Record<number, Ricochet.Optimum>} */ ({}));
  const search = useSearch();
  useEffect(() => {
    if (!result) return;
    const { round } = result;
    request("ricochet/read", { text: JSON.stringify(puzzle) }).then(
      ({ code }) => setCodes((others) => ({ ...others, [round]: code })),
      toastError,
    );
    if (result.optimum || optima[round]) return;
    search.ask(puzzle).then((found) => {
      const optimum = /** @type {Ricochet.Optimum} */ ({ type: "optimum", round, ...found });
      if (found) setOptima((others) => ({ ...others, [round]: optimum }));
    });
  }, [result]);
  return { codes, optima };
}

/** @param {{replay: ReplayFile, leave: () => void}} props */
export function Rounds({ replay: { events, names }, leave }) {
  const { board, destinations, must_ricochet } = events[0];
  const results = useMemo(() => resultsOf(events), [events]);
  const [index, setIndex] = useState(0);
  const told = results.at(index);
  const target = told && { at: told.chip.at, color: told.chip.color };
  const { codes, optima } = useExtras({ ...board, robots: told?.start, target, must_ricochet }, told);
  const result = told ? { ...told, optimum: told.optimum ?? optima[told.round] ?? null } : null;
  const review = useReview(result, false);
  useEffect(() => {
    document.querySelector(".rounds [aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }, [index]);
  if (!result) return h("main", { class: "centred" }, button(t("ricochet-rounds.none"), leave));

  const name = namer(names);
  const { chip, start, round } = result;
  const entries = results.map((each, at) =>
    button(
      [
        picture(destinationShape(each.chip)),
        h("b", null, each.round),
        h("span", null, resultText(each, each.optimum ?? optima[each.round] ?? null, name)),
      ],
      () => setIndex(at),
      { "aria-pressed": at === index, title: t("ricochet-round", { round: each.round }) },
    ),
  );
  const again = { class: "button primary", "data-main": true, target: "_blank" };
  return h(Stage, {
    game: "ricochet",
    phase: "rounds",
    headline: resultText(result, result.optimum, name),
    detail: t("ricochet-round.with-task", { round, ...taskValues({ must_ricochet }, chip) }),
    badge: badgeOf(chip),
    board: h(Board, { board, destinations, scene: { chip, start, slides: review.slides } }),
    roster: h("div", { class: "rounds" }, entries),
    rosterLabel: t("ricochet-rounds"),
    controls: [
      h(Routes, { board, result, review, names }),
      h(
        "div",
        { class: "row" },
        button(t("ricochet-rounds.replay"), leave),
        h(
          "a",
          { ...again, href: codes[round] && `/puzzle/${codes[round]}#again` },
          t("ricochet-rounds.try-again"),
        ),
        iconButton("forward", t("ricochet-rounds.next"), () => setIndex((index + 1) % results.length)),
      ),
    ],
  });
}
