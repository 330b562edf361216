// One's own route in a race or a solo game. It is kept on this device until the table has counted it.
import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../shell/catalogues.js";
import { button } from "../shell/controls.js";
import { recall, remember } from "../shell/preferences.js";
import { useScratch } from "./scratch.js";
import { movesOf, solved } from "./slide.js";

const TABLES_KEPT = 5;

/**
 * @typedef {{round: number, moves: Ricochet.Move[]}} Route
 * @typedef {{game: string | null, seat: number | null, round: number, slides: Ricochet.Slide[], unsent: Route | null}} Kept
 */

/** By table code, oldest first. @returns {Record<string, Kept>} */
const keptRoutes = () => recall("routes", {});

/** @param {string} code @param {Kept | null} kept */
function keep(code, kept) {
  const others = Object.entries(keptRoutes()).filter(([other]) => other !== code);
  remember("routes", Object.fromEntries([...others, ...(kept ? [[code, kept]] : [])].slice(-TABLES_KEPT)));
}

/**
 * Whether the log shows that this route never arrived. A page that is reloaded may have missed only the reply.
 * @param {Ricochet.Play} session @param {Route} route
 */
function neverArrived({ earlier, seat }, { round, moves }) {
  let during = 0;
  const events = earlier.filter(
    (event) => (during = event.type === "round" ? event.round : during) === round,
  );
  return (
    events.length > 0 &&
    !events.some((event) => event.type === "bid" && event.seat === seat && event.moves <= moves.length)
  );
}

/** The board as this device left it, and any route that has yet to count. @param {Ricochet.Play} session */
function restore({ table, seat, view }) {
  const kept = keptRoutes()[table.code];
  if (!kept || kept.game !== table.game_id || kept.seat !== seat) return { slides: [], unsent: null };
  return { slides: kept.round === view.round ? kept.slides : [], unsent: kept.unsent };
}

/**
 * The private board, with a sentence on what became of the route, and `retry` if the table refused it.
 * @param {Ricochet.Play} session @param {boolean} open  whether this player may send a route now
 */
export function useRace(session, open) {
  const { view, table, seat } = session;
  const { puzzle, round } = view;
  const [restored] = useState(() => restore(session));
  const [found, setFound] = useState(restored.unsent);
  const [attempt, setAttempt] = useState(
    /** @type {{route: Route, fate: "sending" | "taken" | "refused"} | null} */ (null),
  );
  const fate = attempt?.route === found ? attempt?.fate : undefined;
  const current = found?.round === round ? found : null;
  const counting = view.route?.length || Infinity;
  const shortest = Math.min(counting, current?.moves.length ?? Infinity);

  /** @param {Ricochet.Move[]} moves */
  const offer = (moves) => moves.length < shortest && setFound({ round, moves });
  const scratch = useScratch(puzzle, round, offer, restored.slides);
  const { slides } = scratch;
  const finished = solved(puzzle, slides);
  // A player who was removed and then given their seat back has lost the route that is on their board.
  useLayoutEffect(() => void (open && finished && offer(movesOf(slides))), []);

  const inView = current !== null && counting <= current.moves.length;
  const unanswered = fate === "taken" || inView ? null : found;
  const inTime = open && unanswered === current ? unanswered : null;
  const reloaded = unanswered !== null && unanswered === restored.unsent && !fate;
  const unsent = inTime ?? (reloaded && !neverArrived(session, unanswered) ? null : unanswered);
  const due = fate || table.paused ? null : inTime;
  const pausedSinceSent = useRef(false);
  if (table.paused) pausedSinceSent.current = true;
  useLayoutEffect(() => {
    if (!due) return;
    pausedSinceSent.current = false;
    setAttempt({ route: due, fate: "sending" });
    session
      .send({ type: "route", moves: due.moves })
      .then((taken) =>
        setAttempt((last) =>
          last?.route === due ? { route: due, fate: taken ? "taken" : "refused" } : last,
        ),
      );
  }, [due]);
  // A route is forgotten once it counts. A late one is remembered until the player begins on another chip.
  const settled = inView || (found !== current && slides.length > 0);
  useLayoutEffect(() => void (settled && setFound(null)), [settled]);
  // A page that was offline learns of a pause only as its route is refused. It tries again afterwards.
  const refusedByPause = fate === "refused" && pausedSinceSent.current;
  useLayoutEffect(() => void (refusedByPause && setAttempt(null)), [refusedByPause]);

  useLayoutEffect(() => {
    if (seat === null) return; // A TV in another tab must leave this device's route alone.
    const worthKeeping = open && (slides.length > 0 || inTime);
    keep(table.code, worthKeeping ? { game: table.game_id, seat, round, slides, unsent: inTime } : null);
  }, [open, slides, inTime]);

  const longer = finished && slides.length > shortest;
  const status = () => {
    const values = { moves: unsent?.moves.length ?? shortest };
    if (inTime) {
      if (table.paused) return t("ricochet-route.paused", values);
      if (fate === "refused") return t("ricochet-route.refused", values);
      return session.online ? t("ricochet-route.sending", values) : t("ricochet-route.offline", values);
    }
    if (unsent && fate === "sending") return t("ricochet-route.sending", values);
    if (unsent) return current ? t("ricochet-route.late", values) : t("ricochet-route.last-late");
    if (!open) return "";
    if (shortest === Infinity) return t("ricochet-route.private");
    return longer
      ? t("ricochet-route.longer", { moves: slides.length, shortest })
      : t("ricochet-route.counts", values);
  };
  const retry = inTime && fate === "refused" ? () => setAttempt(null) : null;
  return { ...scratch, status: status(), troubled: Boolean(unsent), longer, retry };
}

/** @param {ReturnType<typeof useRace>} race */
export const routeStatus = ({ status, troubled, longer, retry }) =>
  status &&
  h(
    "div",
    { key: "route-status", class: `route-status row ${troubled ? "unsent" : longer ? "" : "routine"}` },
    h("p", { role: "status" }, status),
    retry && button(t("ricochet-send-again"), retry),
  );
