// The end of a game: the verdict beside the final board, and then the podium in the board's place.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request } from "./api.js";
import { loadCatalogues, t } from "./catalogues.js";
import { button, iconButton } from "./controls.js";
import { icon } from "./icons.js";
import { leaveFinish, noteFinish } from "./last-game.js";
import { reducedMotion } from "./preferences.js";
import { avatar } from "./robot.js";
import { isHost, isOwner, namesOf } from "./session.js";
import { play } from "./sound.js";
import { StartButton } from "./starting.js";
import { loadStyles } from "./styles.js";
import { ShortTally } from "./table-history.js";
import { listed, namer } from "./words.js";

const CONFETTI = 36;
const BOARD_MS = 4000; // For those who saw the game end, the final board stays this long.
const TOP_STEP_SECONDS = 2; // When the winner lands on a TV's podium.
const RETRY_MS = 5000;

/** @param {string[]} names @param {number[]} winners @param {number | null} [own] */
function verdict(names, winners, own = null) {
  if (!winners.length) return t("finish-nobody");
  if (winners.length > 1) return t("finish-shared", { names: listed(winners.map(namer(names))) });
  return winners[0] === own ? t("finish-you") : t("finish-winner", { name: namer(names)(winners[0]) });
}

/** A replay's last word. @param {string[]} names @param {{winners: number[], stopped?: boolean}} finished */
export const lastWord = (names, { winners, stopped }) =>
  stopped && !winners.length ? t("finish-stopped") : verdict(names, winners);

/** @param {number} index @param {number} wait  in seconds */
const scrap = (index, wait) =>
  h("i", {
    style: {
      left: `${(index * 37) % 100}%`,
      animationDelay: `${wait + ((index * 13) % 20) / 14}s`,
      background: `var(--dock-${index % 12})`,
    },
  });

/** @param {string} game @param {string} id @param {boolean} tv */
async function loadPodium(game, id, tv) {
  // The places come first, to show that the network is up. A browser may never retry a module that has failed.
  const places = /** @type {Wire.PodiumPlace[]} */ (await request(`replays/${id}/podium`));
  const [{ Podium }] = await Promise.all([
    import("./podium.js"),
    loadStyles(["/web/shell/podium.css", ...(tv ? ["/web/shell/tv/podium.css"] : [])]),
    loadCatalogues(["podium", `${game}/awards`]),
  ]);
  return { places, Podium };
}

/** What draws a stored game's podium, or null until it has come. @param {string} game @param {string | null} id */
export function usePodium(game, id, tv = false) {
  const [loaded, setLoaded] = useState(/** @type {Awaited<ReturnType<typeof loadPodium>> | null} */ (null));
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    if (!id) return;
    let [timer, wanted] = [0, true];
    loadPodium(game, id, tv).then(setLoaded, () => {
      if (wanted) timer = setTimeout(() => setFailures(failures + 1), RETRY_MS * 2 ** failures);
    });
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [id, failures]);
  if (!id || !loaded) return null;
  return (/** @type {Omit<import("./podium.js").PodiumProps, "game" | "places">} */ props) =>
    h(loaded.Podium, { game, places: loaded.places, ...props });
}

/** Whether the podium is wanted in place of the board. @param {boolean} known  if the game was over when the page opened */
function usePodiumWanted(known) {
  const atOnce = known || reducedMotion();
  const [wanted, setWanted] = useState(/** @type {boolean | null} */ (atOnce || null));
  useEffect(() => {
    const timer = setTimeout(() => setWanted((chosen) => chosen ?? true), BOARD_MS);
    return () => clearTimeout(timer);
  }, []);
  return /** @type {const} */ ([wanted, setWanted]);
}

/**
 * The children picture the winner. A `score` stands in for the verdict, a `note` goes above the buttons,
 * and `link` beside the replay's.
 * @param {{session: Session, score?: string, note?: Children, link?: Children, children?: Children}} props
 */
export function Finish({ session, score, note, link, children }) {
  const { table, tv } = session;
  const { winners } = session.view;
  const podium = usePodium(table.game, session.firstSeq === undefined ? null : table.game_id, tv);
  const known = session.firstView.phase === "finished";
  const [wanted, setWanted] = usePodiumWanted(known);
  const open = wanted && podium;
  useEffect(() => play(winners.length ? "win" : "fail"), []);
  useEffect(() => noteFinish(session), []);
  const changeGame = () => {
    leaveFinish(session);
    session.send({ type: "end_game" });
  };
  const replay = h(
    "a",
    {
      class: "button not-tv",
      href: `/replay/${table.game_id}`,
      target: "_blank",
      "data-main": !isHost(session) || undefined,
    },
    t("finish-replay"),
  );
  const names = namesOf(session);
  const picture = children ?? (winners.length === 1 ? avatar(table.seats[winners[0]]?.robot, "happy") : null);
  return h(
    "div",
    { class: ["finish", open && "open", known && "known"].filter(Boolean).join(" ") },
    winners.length > 0 &&
      !(tv && known) &&
      h(
        "div",
        { class: "confetti", "aria-hidden": true, key: `confetti ${Boolean(open && tv)}` },
        Array.from({ length: CONFETTI }, (_, index) => scrap(index, open && tv ? TOP_STEP_SECONDS : 0)),
      ),
    h(
      "p",
      { class: "verdict" },
      !open && (picture ?? icon("trophy")),
      h("span", null, score ?? verdict(names, winners, session.seat), h(ShortTally, { session })),
      podium &&
        !tv &&
        (open
          ? button([icon("fit"), t("podium-to-board")], () => setWanted(false))
          : iconButton("trophy", t("podium-show"), () => setWanted(true))),
    ),
    open &&
      open({
        names,
        robots: table.seats.map(({ robot }) => robot),
        own: session.seat,
        tvCode: tv ? table.code : undefined,
      }),
    note,
    h(
      "div",
      { class: "row" },
      isHost(session)
        ? [
            h(StartButton, { session, type: "rematch", label: t("finish-rematch") }),
            isOwner(session) && button(t("finish-change-game"), changeGame),
          ]
        : h("p", { class: "quiet" }, t("finish-host-picks")),
      link,
      replay,
    ),
  );
}
