// Chooses the page from the address. Every link is an ordinary one, so Back and reload just work.
import { cloneElement, h, isValidElement, render } from "preact";
import { MANIFESTS } from "../registry.js";
import { loadCatalogues, t } from "./catalogues.js";
import { rootClass } from "./games.js";
import { startLanguage } from "./language.js";
import { devicePlayers, startPlayer } from "./player.js";
import { applyTheme } from "./preferences.js";
import { loadStyles } from "./styles.js";
import { addressOf, findLink } from "./table-links.js";
import { guardTaps } from "./tap-guard.js";
import { Toasts } from "./toasts.js";
import { keepScreenOn } from "./wake-lock.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @param {Manifest} manifest @param {GamePage} page @param {string} name */
async function gamePage(manifest, page, name) {
  const [Page] = await Promise.all([
    page.load(),
    loadStyles([...manifest.styles, ...page.styles]),
    loadCatalogues([...manifest.catalogues, ...page.catalogues]),
  ]);
  app.className = rootClass(manifest.name);
  return { content: h(Page, { name }), keepOn: page.keepScreenOn };
}

/** @param {string} kind @param {string} name @returns {Promise<{content: Children, keepOn?: boolean}>} */
async function page(kind, name) {
  if (table) {
    const tv = table.view === "tv";
    const [{ TablePage }, Room] = await Promise.all([
      import("./table.js"),
      tv
        ? import("./tv/room.js").then(({ loadTvRoom }) => loadTvRoom())
        : import("./room.js").then(({ Room }) => Room),
      loadStyles(["/web/shell/reactions.css"]),
      loadCatalogues(["reactions"]),
    ]);
    return { content: h(TablePage, { code: table.code, tv, Room }), keepOn: true };
  }
  if (kind === "tv") return { content: h((await import("./code-form.js")).TvCodePage, null) };
  if (kind === "replay")
    return { content: h((await import("./replay.js")).ReplayPage, { id: name }), keepOn: true };
  const manifest = MANIFESTS.find(({ pages }) => kind in pages);
  if (manifest) return gamePage(manifest, manifest.pages[kind], name);
  if (kind === "me") {
    const [{ PlayerPage }] = await Promise.all([
      import("./player-page.js"),
      loadCatalogues(["player", "recovery"]),
    ]);
    return { content: h(PlayerPage, null) };
  }
  if (kind === "club") {
    const [{ clubPage }] = await Promise.all([import("./club/page.js"), playerFound]);
    return { content: await clubPage(name) };
  }
  const { homePage } = await import("./home.js");
  return { content: await playerFound.then(homePage) };
}

/** The table that the address names. A pasted link may bring a full stop or some words, which are dropped. */
function tidyTableAddress() {
  const link = findLink(location.href.slice(location.origin.length));
  if (link) history.replaceState(null, "", addressOf(link));
  return link;
}

/** Preact skips an element that it has drawn before, but not a copy. @param {Children} content @returns {Children} */
function afresh(content) {
  if (Array.isArray(content)) return content.map(afresh);
  return isValidElement(content) ? cloneElement(content) : content;
}

startLanguage();
const [, kind, name = ""] = location.pathname.split("/");
const table = kind === "t" || kind === "tv" ? tidyTableAddress() : null;
if (table) addEventListener("hashchange", tidyTableAddress);

applyTheme();
guardTaps();
const playerFound = kind === "tv" ? Promise.resolve() : startPlayer();
const words = loadCatalogues([
  "shell",
  "errors",
  "history",
  "diagnoses",
  ...MANIFESTS.map((manifest) => `${manifest.name}/manifest`),
]);
Promise.all([page(kind, name), words, playerFound]).then(([{ content, keepOn }]) => {
  document.title = t("site-name");
  const draw = () => render([afresh(content), h(Toasts, null)], app);
  draw();
  addEventListener("wordschange", draw);
  document.getElementById("start-up")?.remove();
  if (keepOn) keepScreenOn({ tv: kind === "tv" });
  const told = devicePlayers().filter(({ recoveries }) => recoveries);
  if (told.length) import("./club/recovery.js").then(({ tellOfRecoveries }) => tellOfRecoveries(told));
});
