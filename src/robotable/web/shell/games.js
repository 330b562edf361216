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

/** The offer that a table's game and options agree with. @param {{game: string, options: Record<string, unknown>}} table */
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

/**
 * Some of a game's code, once it has come with the game's styles and catalogues.
 * @template Code @param {string | undefined} name @param {(manifest: Manifest) => Promise<Code>} load
 * @returns {Code | null}
 */
function useCode(name, load) {
  const [loaded, setLoaded] = useState(/** @type {Record<string, Code>} */ ({}));
  useEffect(() => {
    if (!name) return;
    const manifest = manifestOf(name);
    Promise.all([
      load(manifest),
      loadStyles(manifest.styles),
      loadCatalogues(["pace", ...manifest.catalogues]),
    ]).then(
      ([code]) => setLoaded((others) => ({ ...others, [name]: code })),
      // A browser never tries a failed module again, and a reload returns the seat.
      () => setTimeout(() => location.reload(), 3000),
    );
  }, [name]);
  return (name && loaded[name]) || null;
}

/** @param {string | undefined} name */
export const useGame = (name) => useCode(name, (manifest) => manifest.load());

/**
 * A TV has code of its own in place of a game's, and more styles and words.
 * @param {Manifest} manifest @param {"loadSetup" | "load"} part @returns {Promise<any>}
 */
async function loadForTv({ styles, tv }, part) {
  const more = [loadStyles([...styles, ...tv.styles]), loadCatalogues(tv.catalogues)];
  return (await Promise.all([tv[part](), ...more]))[0];
}

/**
 * The lobby is drawn from the game's setup alone. The rest follows once a second player makes a start likely.
 * @param {Update | null} update @param {boolean} tv @returns {TableGame | null}
 */
export function useTableGame(update, tv) {
  const name = update?.table.game;
  const inLobby = update?.status === "lobby";
  /** @param {"loadSetup" | "load"} part @returns {(manifest: Manifest) => Promise<TableGame>} */
  const loader = (part) => (manifest) => (tv ? loadForTv(manifest, part) : manifest[part]());
  const setup = useCode(inLobby ? name : undefined, loader("loadSetup"));
  const needed = !inLobby || (setup && update.table.seats.length > 1);
  return useCode(needed ? name : undefined, loader("load")) ?? setup;
}
