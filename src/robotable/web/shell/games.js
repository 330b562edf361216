// The games, as their manifests describe them. A game's code and styles are fetched only when it is played.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MANIFESTS } from "../registry.js";
import { loadCatalogues, t } from "./catalogues.js";
import { icon } from "./icons.js";
import { loadStyles } from "./styles.js";

/** @param {string} name */
export const manifestOf = (name) =>
  /** @type {Manifest} */ (MANIFESTS.find((manifest) => manifest.name === name));

/** A game's styles apply only inside an element of this class. @param {string} name */
export const rootClass = (name) => `game-${name}`;

/** @type {Offer[]} */
export const OFFERS = MANIFESTS.flatMap(({ name, offers }) =>
  offers.map((offer) => ({ ...offer, game: name })),
);

/** The offer that a table's game and options agree with. @param {Table} table */
export function offerOf({ game, options }) {
  const offers = OFFERS.filter((offer) => offer.game === game);
  /** @param {Offer} offer */
  const agrees = (offer) => Object.entries(offer.options).every(([key, value]) => options[key] === value);
  return offers.find(agrees) ?? offers[0];
}

/** @param {Offer} offer */
export const emblem = (offer) => h("img", { class: "emblem", src: offer.emblem, alt: "" });

/** Submits its form, and says which offer was taken. @param {Offer} offer */
export const offerButton = (offer) =>
  h(
    "button",
    { class: "offer", "data-offer": offer.id },
    emblem(offer),
    h("span", null, h("strong", null, t(offer.title)), h("small", null, t(offer.pitch))),
    icon("forward"),
  );

/** @param {string} name */
async function load(name) {
  const manifest = manifestOf(name);
  const [game] = await Promise.all([
    manifest.load(),
    loadStyles(manifest.styles),
    loadCatalogues(manifest.catalogues),
  ]);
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
