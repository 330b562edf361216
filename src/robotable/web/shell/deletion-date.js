// When the server will delete a table that nobody uses.
import { h } from "preact";
import { request, tablePath, useAnswer } from "./api.js";
import { LOCALE, withElement } from "./catalogues.js";

/** Shows nothing for a table that is kept for good. @param {{session: Session}} props */
export function DeletionDate({ session }) {
  const { code } = session.table;
  // The date changes when a game starts or finishes.
  const expiry = useAnswer(`${code} ${session.status}`, () => request(tablePath(code, "/expiry")));
  const date = new Date((expiry?.deletes_at ?? NaN) * 1000);
  if (Number.isNaN(date.getTime())) return null;
  const day = date.toLocaleDateString(LOCALE, { year: "numeric", month: "long", day: "numeric" });
  return h(
    "p",
    { class: "quiet deletion-date" },
    withElement(
      "table-deletion-date",
      "day",
      h("time", { dateTime: date.toISOString(), style: { whiteSpace: "nowrap" } }, day),
    ),
  );
}
