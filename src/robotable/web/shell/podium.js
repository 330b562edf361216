// A finished game's places and awards. The game's `awards` catalogue has the words for its figures and awards.
import { h } from "preact";
import { t } from "./catalogues.js";
import { icon } from "./icons.js";
import { ROBOTS, avatar } from "./robot.js";
import { play } from "./sound.js";
import { fittedName } from "./tv/name.js";
import { listed, namer } from "./words.js";

const MOST_ON_TOP = 12;
const MOST_ON_A_LOWER_STEP = 6; // More who share a place are only listed.
const AWARDS_SECONDS = 10; // On a TV they are revealed one by one, within this time.
/** The most players for whom each size of the list has room on a TV. */
const SIZES = { pair: 2, few: 4, some: 8, many: 12, crowd: 20, throng: Infinity };

/**
 * @typedef {object} PodiumProps
 * @property {string} game
 * @property {Wire.PodiumPlace[]} places
 * @property {string[]} names  by seat
 * @property {(number | undefined)[]} robots  by seat
 * @property {number | null} [own]  the viewer's seat
 * @property {string} [tvCode]  on a TV, the table's code
 */

/** Those on each step, from the top down. @param {Wire.PodiumPlace[]} places */
function stepsOf(places) {
  const steps = [1, 2, 3]
    .map((wanted) => places.filter(({ place }) => place === wanted))
    .filter((step) => step.length);
  const crowded = steps.findIndex((step, level) => level > 0 && step.length > MOST_ON_A_LOWER_STEP);
  return crowded < 0 ? steps : steps.slice(0, crowded);
}

/** Winners are happy, and the last are sad. If nobody has won, all are. @param {Wire.PodiumPlace} player @param {Wire.PodiumPlace[]} places */
function moodOf({ won, place }, places) {
  if (won) return "happy";
  return place === places[places.length - 1].place || !places[0].won ? "sad" : undefined;
}

/** @param {PodiumProps} props */
export function Podium({ game, places, names, robots, own, tvCode }) {
  // Alone, or all in one team, nobody has a place to tell.
  const ranked = places.some(({ place }) => place > 1);
  /** @param {Wire.PodiumPlace} player */
  const robotOf = (player) =>
    avatar(robots[player.seat] ?? player.seat % ROBOTS.length, moodOf(player, places));
  /** @param {Wire.PodiumPlace[]} players @param {number} level */
  const step = (players, level) => {
    const shown = players.slice(0, MOST_ON_TOP);
    const rows = shown.length > 3 ? 2 : 1;
    const label = listed(players.map(({ seat }) => namer(names)(seat)));
    const letters = Math.max(...label.split(" ").map(({ length }) => length));
    return h(
      "div",
      {
        class: `podium-step level-${level} ${players[0].won ? "won" : ""}`,
        style: { "--across": Math.ceil(shown.length / rows), "--rows": rows, "--longest-word": letters },
      },
      h("div", { class: "step-robots" }, shown.map(robotOf)),
      h(
        "div",
        { class: "step-block" },
        h("b", null, players[0].won ? icon("trophy") : ranked ? players[0].place : icon("again")),
        h("span", null, label),
      ),
    );
  };
  const scored = places.some(({ figures }) => Object.values(figures).some(Boolean));
  const awarded = places.filter(({ award }) => award).reverse();
  const pause = Math.min(1.2, AWARDS_SECONDS / awarded.length);
  /** @param {Wire.PodiumPlace} player @param {Wire.Award} award */
  const awardLine = (player, { name, value, best }) => {
    const id = `award-${game}-${name.replaceAll("_", "-")}`;
    return h(
      "p",
      {
        class: best ? "award best" : "award",
        style: { "--wait": `${awarded.indexOf(player) * pause}s` },
        onAnimationStart: () => tvCode && play("blip"),
      },
      h("b", null, best && places.length > 1 && icon("star", t("podium-best")), t(id)),
      " ",
      h("span", null, t(`${id}.detail`, { value })),
    );
  };
  /** @param {Wire.PodiumPlace} player */
  const line = (player) =>
    h(
      "li",
      { class: player.seat === own ? "own" : undefined, key: player.seat },
      ranked &&
        h(
          "b",
          { class: "podium-place", role: "img", "aria-label": t("podium-place", { place: player.place }) },
          player.place,
        ),
      robotOf(player),
      h(
        "div",
        null,
        h(
          "p",
          { class: "podium-player" },
          tvCode ? fittedName(names[player.seat]) : h("bdi", null, names[player.seat]),
          player.seat === own && h("span", { class: "tag" }, t("podium-you")),
          scored && h("small", null, t(`podium-score-${game}`, player.figures)),
        ),
        player.award && awardLine(player, player.award),
      ),
    );
  const size = Object.entries(SIZES).find(([, most]) => places.length <= most)?.[0];
  const ownFirst = [...places].sort((a, b) => Number(b.seat === own) - Number(a.seat === own));
  return h(
    "div",
    { class: `podium ${size}` },
    h(
      "div",
      { class: "podium-steps", "aria-hidden": true },
      tvCode && h("p", { class: "podium-code" }, t("games-table", { code: tvCode })),
      stepsOf(places).map(step),
    ),
    h("ul", { class: "podium-places", "aria-label": t("podium-places"), tabIndex: 0 }, ownFirst.map(line)),
  );
}
