// The live check: the server's faults and advice for the draft, and its difficulty.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../../shell/api.js";
import { t } from "../../shell/catalogues.js";
import { button } from "../../shell/controls.js";
import { gap, withCommas } from "../../shell/words.js";
import { findingText } from "../content.js";
import { checked, measure, mostPlayers } from "../course-facts.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {Wire.Rally.Finding} Finding */
/** @typedef {Wire.Rally.Check} Check */
/** @typedef {Finding & {kind: "fault" | "advice", number: number}} Note */
/** @typedef {{check: Check | null, trouble: string, fresh: boolean}} Checking  `check` may be of an earlier draft */

const PAUSE_MS = 250;
const RETRY_MS = 3000;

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
  if (!check) return trouble ? t("editor-check-failed") : t("editor-check-running");
  if (check.faults.length) return t("editor-check-faults", { faults: check.faults.length });
  return t("editor-check-ready", { tips: check.advice.length });
}

/** The values for the message `editor-capacity`. @param {Draft} draft */
export function capacity({ width, height, docks }) {
  const [classic, holdem] = ["classic", "holdem"].map((variant) => mostPlayers(docks.length, variant));
  return { width, height, classic, holdem, more: holdem - classic };
}

/** A finding starts in lower case, because the lobby puts it after a colon. @param {Finding} finding */
const sentence = (finding) =>
  t("editor-check-finding", { finding: findingText(finding).replace(/^./u, (first) => first.toUpperCase()) });

/** Bots race for seconds, so this waits to be asked. @param {{draft: Draft}} props */
function Measuring({ draft }) {
  const [asked, setAsked] = useState(/** @type {Draft | null} */ (null));
  const measured = useAnswer(asked === draft ? draft : null, measure);
  if (asked !== draft) return button(t("editor-measure"), () => setAsked(draft));
  const { difficulty = 0, lives_lost = 0, turns = null } = measured ?? {};
  return h(
    "p",
    { class: "quiet", role: "status" },
    measured
      ? [
          h("b", null, t("editor-measure.difficulty", { difficulty })),
          gap(),
          t("editor-measure.found", { lives: lives_lost, turns: turns ?? 0 }),
        ]
      : t("editor-measure.running"),
  );
}

/** @param {{draft: Draft, checking: Checking, show: (cell: Cell) => void}} props */
export function Report({ draft, checking, show }) {
  const { check, trouble, fresh } = checking;
  /** @param {Note} note */
  const row = (note) => {
    const { at, kind, number } = note;
    const content = [h("b", { class: `pin ${kind}` }, number), h("span", null, sentence(note))];
    return h("li", { class: `is-${kind}` }, at ? button(content, () => show(at)) : h("p", null, content));
  };
  return h(
    "div",
    { class: "report", "aria-busy": !fresh },
    h("h2", { class: check?.faults.length ? "fault" : "", "aria-live": "polite" }, summary(checking)),
    h("p", { class: "quiet" }, t("editor-capacity.sentence", capacity(draft))),
    trouble && h("p", { class: "fault" }, trouble, gap(), t("editor-check-kept")),
    check?.scores.length
      ? h(
          "p",
          { class: "quiet" },
          h("b", null, t("editor-check-difficulty", { difficulty: check.difficulty })),
          gap(),
          t("editor-check-scores", { scores: withCommas(check.scores) }),
        )
      : null,
    h("ul", null, notesOf(check).map(row)),
    check && !check.faults.length && h(Measuring, { draft }),
    !draft.docks.length && h("p", { class: "quiet" }, t("editor-check-cardboard")),
  );
}
