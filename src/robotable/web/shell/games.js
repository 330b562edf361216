// The one place that names the games. A game's code is fetched only when it is played.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { icon } from "./icons.js";

/** @type {Record<string, () => Promise<GameModule>>} */
const MODULES = {
  ricochet: () => import("../ricochet/index.js"),
  rally: () => import("../rally/index.js"),
};

/** @typedef {{id: string, title: string, pitch: string, game: string, options: Options}} Offer */

/** @type {Offer[]} */
export const OFFERS = [
  {
    id: "ricochet",
    title: "Ricochet Robots",
    pitch: "Spot the shortest route, and bid first.",
    game: "ricochet",
    options: {},
  },
  {
    id: "classic",
    title: "RoboRally",
    pitch: "Program five moves. Hope for the best.",
    game: "rally",
    options: { variant: "classic" },
  },
  {
    id: "holdem",
    title: "RoboRally Hold ’Em",
    pitch: "Hole cards, a shared flop, and trumps.",
    game: "rally",
    options: { variant: "holdem" },
  },
];

/** @param {Table} table */
export const offerOf = (table) =>
  OFFERS.find((offer) => offer.game === table.game && offer.options.variant === table.options.variant) ??
  OFFERS[0];

/** @param {Offer} offer */
export const emblem = (offer) =>
  h("img", { class: "emblem", src: `/web/shell/emblems/${offer.id}.svg`, alt: "" });

/** Submits its form, and says which offer was taken. @param {Offer} offer */
export const offerButton = (offer) =>
  h(
    "button",
    { class: "offer", "data-offer": offer.id },
    emblem(offer),
    h("span", null, h("strong", null, offer.title), h("small", null, offer.pitch)),
    icon("forward"),
  );

/** @param {string} name */
async function load(name) {
  const game = await MODULES[name]();
  await game.ready;
  return game;
}

/** @param {string | undefined} name @returns {GameModule | null} */
export function useGame(name) {
  const [loaded, setLoaded] = useState(/** @type {Record<string, GameModule>} */ ({}));
  useEffect(() => {
    if (!name) return;
    load(name).then(
      (game) => setLoaded((others) => ({ ...others, [name]: game })),
      // A browser never tries a failed module again, and a reload returns the seat.
      () => setTimeout(() => location.reload(), 3000),
    );
  }, [name]);
  return (name && loaded[name]) || null;
}
