// The live check: the server's faults and advice for the draft, and its difficulty.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { respond } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { capital, counted } from "../../shell/words.js";
import { mostPlayers } from "../course-facts.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {Wire.Rally.Finding} Finding */
/** @typedef {Wire.Rally.Check} Check */
/** @typedef {Finding & {kind: "fault" | "advice", number: number}} Note */
/** @typedef {{check: Check | null, trouble: string, fresh: boolean}} Checking  `check` may be of an earlier draft */

const PAUSE_MS = 250;
const RETRY_MS = 3000;

/** Drafts never change, so Save and Host need not ask again. @type {WeakMap<Draft, Check>} */
const known = new WeakMap();

/** @param {Draft} draft @param {AbortSignal} [signal] */
export async function checked(draft, signal) {
  /** @type {Check} */
  const check = known.get(draft) ?? (await (await respond("rally/check", draft, { signal })).json());
  known.set(draft, check);
  return check;
}

/** @param {Draft} draft @returns {Checking} */
export function useCheck(draft) {
  const [last, setLast] = useState(
    /** @type {{of: Draft | null, check: Check | null, trouble: string}} */ ({
      of: null,
      check: null,
      trouble: "",
    }),
  );
  useEffect(() => {
    const asking = new AbortController();
    const ask = () =>
      checked(draft, asking.signal).then(
        (check) => setLast({ of: draft, check, trouble: "" }),
        (error) => {
          if (asking.signal.aborted) return;
          setLast({ of: draft, check: null, trouble: error.message });
          timer = setTimeout(ask, RETRY_MS);
        },
      );
    let timer = setTimeout(ask, last.of ? PAUSE_MS : 0);
    return () => {
      asking.abort();
      clearTimeout(timer);
    };
  }, [draft]);
  return { check: last.check, trouble: last.trouble, fresh: last.of === draft };
}

/** @param {Check | null} check @returns {Note[]} */
export const notesOf = (check) =>
  [
    ...(check?.faults ?? []).map((finding) => ({ ...finding, kind: /** @type {const} */ ("fault") })),
    ...(check?.advice ?? []).map((finding) => ({ ...finding, kind: /** @type {const} */ ("advice") })),
  ].map((note, index) => ({ ...note, number: index + 1 }));

/** @param {Checking} checking */
export function summary({ check, trouble }) {
  if (!check) return trouble ? "Not checked" : "Checking…";
  if (check.faults.length) return counted(check.faults.length, "fault");
  return check.advice.length ? `Ready, ${counted(check.advice.length, "tip")}` : "Ready";
}

/** @param {Draft} draft */
export function playerRange(draft) {
  const [classic, holdem] = ["classic", "holdem"].map((variant) => mostPlayers(draft.docks.length, variant));
  if (classic < 2) return "no players yet";
  return `${classic > 2 ? "2 to " : ""}${classic} players${holdem > classic ? ` (${holdem} in Hold ’Em)` : ""}`;
}

/** @param {{draft: Draft, checking: Checking, show: (cell: Cell) => void}} props */
export function Report({ draft, checking, show }) {
  const { check, trouble, fresh } = checking;
  /** @param {Note} note */
  const row = ({ message, at, kind, number }) => {
    const content = [h("b", { class: `pin ${kind}` }, number), h("span", null, `${capital(message)}.`)];
    return h("li", { class: `is-${kind}` }, at ? button(content, () => show(at)) : h("p", null, content));
  };
  return h(
    "div",
    { class: "report", "aria-busy": !fresh },
    h("h2", { class: check?.faults.length ? "fault" : "", "aria-live": "polite" }, summary(checking)),
    h("p", { class: "quiet" }, `${draft.width} × ${draft.height}, ${playerRange(draft)}.`),
    trouble && h("p", { class: "fault" }, trouble, " Your draft is kept on this device."),
    check?.scores.length
      ? h(
          "p",
          { class: "quiet" },
          h("b", null, `Difficulty ${check.difficulty.toFixed(1)}`),
          `; 3 is hard for experts. By flag: ${check.scores.join(", ")}.`,
        )
      : null,
    h("ul", null, notesOf(check).map(row)),
    !draft.docks.length &&
      h(
        "p",
        { class: "quiet" },
        "Copying a cardboard board? Choose New and One board, paint it, and then Add a board for a docking bay.",
      ),
  );
}
