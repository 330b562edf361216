// A club's open tables as a list, and the line at a table that names its club.
import { h } from "preact";
import { useAnswer } from "./api.js";
import { t } from "./catalogues.js";
import { clubAt } from "./clubs.js";
import { emblem, offerOf } from "./games.js";
import { listed, namer } from "./words.js";

/** @typedef {Wire.OpenTable & {club_name?: string}} ClubTable */

/** @param {ClubTable} table */
function tableRow(table) {
  const { code, key, status, club_name } = table;
  const offer = offerOf(table);
  const values = { code, names: listed(table.names.map((_, seat) => namer(table.names)(seat))) };
  const title = t(offer.title);
  return h(
    "li",
    { key: code },
    h(
      "a",
      { href: key ? `/t/${code}?key=${key}` : `/t/${code}` },
      emblem(offer),
      h(
        "span",
        { class: "game-words" },
        h(
          "strong",
          null,
          club_name ? t("games-at-club", { game: title, club: namer([club_name])(0) }) : title,
        ),
        h("small", null, t("games-table-with", values)),
      ),
      status === "lobby"
        ? h("span", { class: "tag my-turn" }, t("home-join"))
        : h("span", { class: "tag" }, t("games-status", { status })),
    ),
  );
}

/** @param {{tables: ClubTable[]}} props */
export const ClubTables = ({ tables }) =>
  tables.length ? h("ul", { class: "game-list" }, tables.map(tableRow)) : null;

/** Only the club's members see it. @param {{session: Session}} props */
export function TableClub({ session }) {
  const atRealTable = session.firstSeq !== undefined;
  const found = useAnswer(atRealTable ? session.table.code : null, (code) =>
    clubAt(code).catch((error) => (error.code === "bad_key" ? null : Promise.reject(error))),
  );
  if (!found) return null;
  const words = t("games-count-for-club", { club: namer([found.name])(0) });
  return h("a", { href: `/club/${found.club}`, target: "_blank" }, words);
}
