// Showing one's route to the table. Each move is drawn at once, without waiting for the server.
import { useRef, useState } from "preact/hooks";
import { t } from "../shell/catalogues.js";
import { toast } from "../shell/toasts.js";
import { robotsAfter, slide, solved } from "./slide.js";

/** Null unless it is this player's turn to show. @param {Ricochet.Play} session */
export function useDemonstration(session) {
  const { view, table, seat } = session;
  // In a ref, so that two moves before the next drawing build on each other.
  const made = useRef({ round: view.round, slides: /** @type {Ricochet.Slide[]} */ ([]) });
  const [, redraw] = useState({});
  if (view.phase !== "demonstrating" || view.bids[0].seat !== seat) return null;

  const { puzzle, round } = view;
  const slidesNow = () =>
    made.current.round === round && made.current.slides.length > view.slides.length
      ? made.current.slides
      : view.slides;
  /** @param {Ricochet.Slide[]} slides */
  const show = (slides) => {
    made.current = { round, slides };
    redraw({});
  };
  /** @param {Ricochet.Move} move */
  const move = async ([robot, direction]) => {
    const before = slidesNow();
    if (solved(puzzle, before) || before.length >= view.bids[0].moves) return;
    if (table.paused) return toast(t("ricochet-move-paused"), "refusal");
    const next = slide(puzzle, robotsAfter(puzzle.robots, before), [robot, direction]);
    if (!next) {
      const last = before[before.length - 1];
      const doubleTap = last?.robot === robot && last.direction === direction;
      if (!doubleTap) toast(t("ricochet-cannot-move", { color: robot, direction }), "refusal");
      return;
    }
    show([...before, next]);
    const taken = await session.send({ type: "move", robot, direction });
    if (!taken && made.current.slides.includes(next)) show(before);
  };
  return { slides: slidesNow(), move };
}
