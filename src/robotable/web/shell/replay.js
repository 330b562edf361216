// Stepping through a finished game, from its link or from a file.
import { h } from "preact";
import { useEffect, useErrorBoundary, useMemo, useState } from "preact/hooks";
import { request } from "./api.js";
import { loadCatalogues, t } from "./catalogues.js";
import { Dialog, iconButton, useKeys } from "./controls.js";
import { download } from "./download.js";
import { usePodium } from "./finish.js";
import { rootClass, useGame } from "./games.js";
import { Header, Notice } from "./header.js";
import { checkedReplay } from "./replay-file.js";
import { confined } from "./words.js";

/** @param {{replay: ReplayFile, game: GameModule, autoplay?: boolean, children?: Children}} props  `children` go in the header */
export function Viewer({ replay, game, autoplay = false, children }) {
  // The solver's last word may come after the finish, which should still close the show.
  const events = useMemo(
    () => [...replay.events].sort((a, b) => +(a.type === "finished") - +(b.type === "finished")),
    [replay],
  );
  // The events at which the replay can rest.
  const stops = useMemo(
    () =>
      events.flatMap((event, index) =>
        game.secondsOf(event, index, events) || [game.chapter, "finished"].includes(event.type)
          ? [index]
          : [],
      ),
    [events],
  );
  const [step, setStep] = useState(0);
  const [running, setRunning] = useState(autoplay);
  const last = stops.length - 1;
  useEffect(() => {
    if (!running) return;
    if (step === last) return setRunning(false);
    const timer = setTimeout(
      () => setStep(step + 1),
      Math.max(0.6, game.secondsOf(events[stops[step]], stops[step], events)) * 1000,
    );
    return () => clearTimeout(timer);
  }, [running, step]);
  /** @param {number} to */
  const go = (to) => {
    setRunning(false);
    setStep(Math.max(0, Math.min(last, to)));
    return true;
  };
  const toggle = () => {
    if (step === last) setStep(0);
    setRunning(!running);
  };
  const chapters = stops.flatMap((index, at) => (events[index].type === game.chapter ? [at] : []));
  useKeys((key) => (key === "ArrowLeft" && go(step - 1)) || (key === "ArrowRight" && go(step + 1)));
  const controls = [
    h("input", {
      type: "range",
      "aria-label": t("replay-position"),
      min: 0,
      max: last,
      value: step,
      onInput: (event) => go(Number(/** @type {HTMLInputElement} */ (event.currentTarget).value)),
    }),
    h(
      "div",
      { class: "row" },
      iconButton("first", t("replay-previous", { chapter: game.chapter }), () =>
        go(chapters.findLast((at) => at < step) ?? 0),
      ),
      iconButton("back", t("replay-back"), () => go(step - 1)),
      iconButton(running ? "pause" : "play", running ? t("replay-pause") : t("replay-play"), toggle, {
        class: "primary",
        "data-main": true,
      }),
      iconButton("forward", t("replay-forward"), () => go(step + 1)),
      iconButton("last", t("replay-next", { chapter: game.chapter }), () =>
        go(chapters.find((at) => at > step) ?? last),
      ),
    ),
  ];
  return h(
    "div",
    { class: `page ${rootClass(replay.game)}` },
    h(
      Header,
      { title: t("replay-title") },
      children,
      iconButton("download", t("replay-download"), () =>
        download(`robotable-${replay.game}-replay.json`, JSON.stringify(replay), "application/json"),
      ),
    ),
    h(game.Replay, {
      replay: { ...replay, events, names: replay.names.map(confined) },
      count: stops[step] + 1,
      controls,
    }),
  );
}

/** @param {{id: string, replay: ReplayFile}} props  of a game that this server has stored */
function PodiumButton({ id, replay: { game, names, robots = [] } }) {
  const [open, setOpen] = useState(false);
  const podium = usePodium(game, open ? id : null);
  const title = t("podium-show");
  return [
    iconButton("trophy", title, () => setOpen(true)),
    open &&
      h(
        Dialog,
        { title, close: () => setOpen(false) },
        podium ? podium({ names: names.map(confined), robots }) : h("progress", { "aria-label": title }),
      ),
  ];
}

/** @param {{id: string}} props  without an id it asks for a file */
export function ReplayPage({ id }) {
  const [replay, setReplay] = useState(/** @type {ReplayFile | null} */ (null));
  const [fault, setFault] = useState("");
  const game = useGame(replay?.game);
  const [stored, setStored] = useState(/** @type {ReplayFile | null} */ (null));
  useEffect(() => {
    if (!id) return;
    Promise.all([request(`replays/${id}`), loadCatalogues(["podium"])]).then(
      ([found]) => (setStored(found), setReplay(found)),
      (error) => setFault(error.message),
    );
  }, []);
  // A file from elsewhere has been checked for its shape, but may still make no sense.
  useErrorBoundary(() => {
    setReplay(null);
    setFault(t("replay-damaged"));
  });
  if (replay && game)
    return h(Viewer, { replay, game }, replay === stored && h(PodiumButton, { id, replay }));
  if (id && !fault) return null;
  /** @param {Event} event */
  const onChange = (event) => {
    const file = /** @type {HTMLInputElement} */ (event.currentTarget).files?.[0];
    if (file)
      checkedReplay(file).then(setReplay, (error) =>
        setFault(t("replay-bad-file", { file: file.name, reason: error.message })),
      );
  };
  return h(
    Notice,
    { title: t("replay-open") },
    fault && h("p", { class: "fault", role: "alert" }, fault),
    h(
      "label",
      { class: "field" },
      t("replay-file"),
      h("input", { type: "file", accept: ".json,application/json", onChange, "data-main": true }),
    ),
  );
}
