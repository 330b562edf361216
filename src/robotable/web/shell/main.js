// Chooses the page from the address. Every link is an ordinary one, so Back and reload just work.
import { h, render } from "preact";
import { applyTheme } from "./preferences.js";
import { addressOf, findLink } from "./table-links.js";
import { guardTaps } from "./tap-guard.js";
import { Toasts } from "./toasts.js";
import { keepScreenOn } from "./wake-lock.js";

/** Besides a table, the pages at which people think or watch without touching. */
const WATCHED = ["replay", "learn", "daily", "puzzle", "board", "school"];

/** @param {string} kind @param {string} name @returns {Promise<Children>} */
async function page(kind, name) {
  if (table) return h((await import("./table.js")).TablePage, { code: table.code, tv: table.view === "tv" });
  if (kind === "tv") return h((await import("./code-form.js")).TvCodePage, null);
  if (kind === "replay") return h((await import("./replay.js")).ReplayPage, { id: name });
  if (kind === "alone") return h((await import("../ricochet/alone/menu.js")).AlonePage, null);
  if (kind === "learn") return h((await import("../ricochet/alone/learn.js")).LearnPage, { name });
  if (kind === "daily") return h((await import("../ricochet/alone/daily.js")).DailyPage, { name });
  if (kind === "puzzle") return h((await import("../ricochet/alone/endless.js")).PuzzlePage, { name });
  if (kind === "board") return h((await import("../ricochet/alone/own.js")).OwnBoardPage, { name });
  if (kind === "editor" || kind === "school") await (await import("../rally/option-cards.js")).ready;
  if (kind === "editor") return h((await import("../rally/editor/page.js")).EditorPage, { name });
  if (kind === "school") return h((await import("../rally/school/page.js")).SchoolPage, { name });
  return h((await import("./home.js")).Home, null);
}

/** The table that the address names. A pasted link may bring a full stop or some words, which are dropped. */
function tidyTableAddress() {
  const link = findLink(location.href.slice(location.origin.length));
  if (link) history.replaceState(null, "", addressOf(link));
  return link;
}

const [, kind, name = ""] = location.pathname.split("/");
const table = kind === "t" || kind === "tv" ? tidyTableAddress() : null;
if (table) addEventListener("hashchange", tidyTableAddress);

applyTheme();
guardTaps();
page(kind, name).then((content) => {
  render([content, h(Toasts, null)], /** @type {HTMLElement} */ (document.getElementById("app")));
  document.getElementById("start-up")?.remove();
  if (table || WATCHED.includes(kind)) keepScreenOn({ tv: kind === "tv" });
});
