// The test drive: a few races between bots, their figures, and each one to watch.
import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { respond } from "../../shell/api.js";
import { Dialog, button, mainButton, optionRows } from "../../shell/controls.js";
import { onCell } from "../../shell/grid.js";
import { icon } from "../../shell/icons.js";
import { capital, counted, listed } from "../../shell/words.js";
import { mostPlayers } from "../course-facts.js";
import { atRim } from "../course.js";
import { picture } from "../picture.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {Wire.Rally.Figures} Figures */
/** @typedef {{figures: Figures, replay: ReplayFile}} Race */

const RACES = 3;

/** It outlives the dialog, so that the results are still there after watching one. @param {Draft} draft */
export function useDrive(draft) {
  const [wanted, setOptions] = useState(
    /** @type {Options} */ ({ variant: "classic", players: 4, level: "medium" }),
  );
  const [drive, setDrive] = useState({
    of: draft,
    races: /** @type {Race[]} */ ([]),
    running: false,
    fault: "",
  });
  const asking = useRef(/** @type {AbortController | null} */ (null));
  useEffect(() => () => asking.current?.abort(), [draft]);
  const most = mostPlayers(draft.docks.length, wanted.variant);
  const options = { ...wanted, players: Math.min(most, Number(wanted.players)) };
  /** @param {string} file */
  async function start(file) {
    asking.current?.abort();
    const { signal } = (asking.current = new AbortController());
    /** @type {Race[]} */
    let races = [];
    let fault = "";
    try {
      while (races.length < RACES) {
        setDrive({ of: draft, races, running: true, fault });
        const reply = await respond("rally/test-drive", { course_file: file, ...options }, { signal });
        races = [...races, await reply.json()];
      }
    } catch (error) {
      if (!signal.aborted) fault = /** @type {Error} */ (error).message;
    }
    if (asking.current?.signal === signal) setDrive({ of: draft, races, running: false, fault });
  }
  const { races, running, fault } = drive.of === draft ? drive : { races: [], running: false, fault: "" };
  return { options, setOptions, most, races, running, fault, start, stop: () => asking.current?.abort() };
}

/** @param {Race} race @param {number} flags */
function outcome({ figures: { turns, winners, stopped, flags: reached, wrecks }, replay }, flags) {
  const length = counted(turns, "turn");
  const names = listed(winners.map((seat) => replay.names[seat]));
  const lost = `${counted(wrecks.length, "life", "lives")} lost`;
  if (winners.length) return [`${names} won in ${length}`, lost];
  return [
    stopped ? `No winner after ${length}` : `All out after ${length}`,
    `${lost}; at best ${Math.max(...reached)} of ${counted(flags, "flag")}`,
  ];
}

/** @param {Draft} draft @param {Cell[]} wrecks */
function wreckMarks(draft, wrecks) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const cell of wrecks) {
    const place = onCell(atRim(draft, cell));
    counts.set(place, (counts.get(place) ?? 0) + 1);
  }
  return [...counts].map(([transform, count]) =>
    h("g", { class: "pin fault wreck", transform }, h("circle", { r: 46 }), h("text", null, count)),
  );
}

/** @param {{draft: Draft, file: string, drive: ReturnType<typeof useDrive>, watch: (replay: ReplayFile) => void, close: () => void}} props */
export function DriveDialog({ draft, file, drive, watch, close }) {
  const { races, running, fault } = drive;
  useEffect(() => void (races.length || running || drive.start(file)), []);
  /** @type {Choice[]} */
  const choices = [
    {
      key: "variant",
      label: "Game",
      help: "",
      values: [
        ["classic", "Classic"],
        ["holdem", "Hold ’Em"],
      ],
    },
    {
      key: "players",
      label: "Bots",
      help: "",
      values: Array.from({ length: drive.most - 1 }, (_, index) => [index + 2, String(index + 2)]),
    },
    {
      key: "level",
      label: "Level",
      help: "",
      values: ["easy", "medium", "hard"].map((level) => [level, capital(level)]),
    },
  ];
  const wrecks = races.flatMap(({ figures }) => figures.wrecks);
  return h(
    Dialog,
    { title: "Test drive", close },
    picture(draft, `The course, with ${counted(wrecks.length, "wreck")} marked`, wreckMarks(draft, wrecks)),
    h(
      "p",
      { class: "quiet", role: "status" },
      running
        ? `Race ${races.length + 1} of ${RACES} is running…`
        : wrecks.length
          ? "Each red mark counts the robots destroyed there."
          : races.length > 0 && "No robot was destroyed.",
    ),
    h(
      "ol",
      { class: "drives" },
      races.map((race, index) => {
        const [headline, detail] = outcome(race, draft.flags.length);
        return h(
          "li",
          { class: "row" },
          h("p", null, h("b", null, headline), h("small", null, detail)),
          button([icon("play"), "Watch"], () => watch(race.replay), {
            "aria-label": `Watch race ${index + 1}`,
          }),
        );
      }),
    ),
    fault && h("p", { class: "fault", role: "alert" }, fault),
    h("div", { class: "drive-options" }, optionRows(choices, drive.options, drive.setOptions)),
    running ? button("Stop", drive.stop) : mainButton("Race again", () => drive.start(file)),
  );
}
