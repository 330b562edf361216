// Chooses the page from the address. Every link is an ordinary one, so Back and reload just work.
import { h, render } from "preact";
import { applyTheme } from "./preferences.js";
import { guardTaps } from "./tap-guard.js";
import { Toasts } from "./toasts.js";

/** @returns {Promise<Children>} */
async function page() {
  const [, kind, name = ""] = location.pathname.split("/");
  if (kind === "t" || kind === "tv") {
    return h((await import("./table.js")).TablePage, { code: name.toUpperCase(), tv: kind === "tv" });
  }
  if (kind === "replay") return h((await import("./replay.js")).ReplayPage, { id: name });
  if (kind === "alone") return h((await import("../ricochet/alone/menu.js")).AlonePage, null);
  if (kind === "learn") return h((await import("../ricochet/alone/learn.js")).LearnPage, { name });
  if (kind === "daily") return h((await import("../ricochet/alone/daily.js")).DailyPage, { name });
  if (kind === "puzzle") return h((await import("../ricochet/alone/endless.js")).PuzzlePage, { name });
  if (kind === "board") return h((await import("../ricochet/alone/own.js")).OwnBoardPage, { name });
  if (kind === "editor") return h((await import("../rally/editor/page.js")).EditorPage, { name });
  if (kind === "school") return h((await import("../rally/school/page.js")).SchoolPage, { name });
  return h((await import("./home.js")).Home, null);
}

applyTheme();
guardTaps();
render([await page(), h(Toasts, null)], /** @type {HTMLElement} */ (document.getElementById("app")));
