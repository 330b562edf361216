// The test drive: a few races between bots, their figures, and each one to watch.
import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { respond } from "../../shell/api.js";
import { t } from "../../shell/catalogues.js";
import { Dialog, button, mainButton, optionRows } from "../../shell/controls.js";
import { onCell } from "../../shell/grid.js";
import { icon } from "../../shell/icons.js";
import { listed } from "../../shell/words.js";
import { mostPlayers } from "../course-facts.js";
import { atRim } from "../course.js";
import { picture } from "../picture.js";
import { useSimulatorWait } from "../simulator-notice.js";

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
  const names = listed(winners.map((seat) => replay.names[seat]));
  const lives = wrecks.length;
  if (winners.length)
    return [
      t("editor-drive-won", { names, count: winners.length, turns }),
      t("editor-drive-lives", { lives }),
    ];
  return [
    stopped ? t("editor-drive-no-winner", { turns }) : t("editor-drive-all-out", { turns }),
    t("editor-drive-lives-and-flags", { lives, reached: Math.max(...reached), flags }),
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
  const notice = useSimulatorWait(running && !races.length);
  useEffect(() => void (races.length || running || drive.start(file)), []);
  /** @type {Choice[]} */
  const choices = [
    {
      key: "variant",
      label: t("editor-drive-game"),
      help: "",
      values: [
        ["classic", t("editor-drive-game.classic")],
        ["holdem", t("editor-drive-game.holdem")],
      ],
    },
    {
      key: "players",
      label: t("editor-drive-bots"),
      help: "",
      values: Array.from({ length: drive.most - 1 }, (_, index) => [index + 2, String(index + 2)]),
    },
    {
      key: "level",
      label: t("editor-drive-level"),
      help: "",
      values: ["easy", "medium", "hard", "expert"].map((level) => [level, t(`editor-drive-level.${level}`)]),
    },
  ];
  const wrecks = races.flatMap(({ figures }) => figures.wrecks);
  return h(
    Dialog,
    { title: t("editor-drive"), close },
    picture(draft, t("editor-drive-picture", { wrecks: wrecks.length }), wreckMarks(draft, wrecks)),
    h(
      "p",
      { class: "quiet", role: "status" },
      running
        ? (notice ?? t("editor-drive-running", { number: races.length + 1, races: RACES }))
        : wrecks.length
          ? t("editor-drive-marks")
          : races.length > 0 && t("editor-drive-no-wrecks"),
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
          button([icon("play"), t("editor-drive-watch")], () => watch(race.replay), {
            "aria-label": t("editor-drive-watch.label", { number: index + 1 }),
          }),
        );
      }),
    ),
    fault && h("p", { class: "fault", role: "alert" }, fault),
    h("div", { class: "drive-options" }, optionRows(choices, drive.options, drive.setOptions)),
    running
      ? button(t("editor-drive-stop"), drive.stop)
      : mainButton(t("editor-drive-again"), () => drive.start(file)),
  );
}
