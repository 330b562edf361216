// A set of puzzles to print: dealt here, or from a file. A link to one puzzle prints that one alone.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../shell/api.js";
import { t } from "../../shell/catalogues.js";
import { Dialog, button, mainButton, optionRows } from "../../shell/controls.js";
import { download } from "../../shell/download.js";
import { field, submitting } from "../../shell/forms.js";
import { recall, remember, usePreference } from "../../shell/preferences.js";
import { toast, toastError } from "../../shell/toasts.js";
import { PuzzleFileForm, readSet } from "../puzzle-file.js";
import { useSearch } from "../search.js";
import { useSolverWait } from "../solver-notice.js";
import { LEVELS, levelChoice, puzzleOptions } from "./levels.js";
import { Loading, Page } from "./page.js";
import { AnswerPage, PuzzlePages, fitting } from "./paper.js";
import { keepProgress } from "./progress.js";

const MOST_PUZZLES = 100;
const DEALT = 4;

/** @typedef {Pick<Ricochet.Listed, "code" | "id">} Kept */

/** @returns {Kept[]} */
const kept = () => recall("sheet.puzzles", []);

/** With their pictures. @param {Kept[]} puzzles @returns {Promise<Ricochet.Listed[]>} */
async function drawn(puzzles) {
  if (!puzzles.length) return [];
  const listed = await readSet(puzzles.map(({ code }) => code).join("\n"));
  return listed.map((each, index) => ({ ...each, id: puzzles[index].id }));
}

/** The device's set. Each change starts from what is stored, since another tab may have changed it. @param {Ricochet.Listed[]} first */
function useSet(first) {
  const [puzzles, setPuzzles] = useState(first);
  const [removed, setRemoved] = useState(/** @type {Ricochet.Listed[]} */ ([]));
  /** @param {Kept[]} next */
  const keep = (next) =>
    remember(
      "sheet.puzzles",
      next.map(({ code, id }) => ({ code, id })),
    ) || toast(t("sheet-not-kept"));
  /** @param {Kept[]} some @returns {(other: Kept) => boolean} */
  const notAmong = (some) => (other) => some.every(({ code }) => code !== other.code);
  /** @param {Ricochet.Listed[]} given */
  const add = (given) => {
    const distinct = [...new Map(given.map((each) => [each.code, each])).values()];
    const next = [...kept(), ...distinct.filter(notAmong(kept()))];
    if (next.length > MOST_PUZZLES) throw new Error(t("sheet-full", { most: MOST_PUZZLES }));
    keep(next);
    setPuzzles((shown) => [...shown, ...distinct.filter(notAmong(shown))]);
    setRemoved([]);
  };
  /** @param {Ricochet.Listed[]} some */
  const remove = (some) => {
    keep(kept().filter(notAmong(some)));
    setPuzzles((shown) => shown.filter(notAmong(some)));
    setRemoved((before) => [...before, ...some]);
  };
  return { puzzles, add, remove, removed };
}

/** @param {{add: (puzzles: Ricochet.Listed[]) => void, close: () => void}} props */
function Adding({ add, close }) {
  const [options, setOptions] = usePreference("endless", puzzleOptions());
  const [dealing, setDealing] = useState(false);
  const notice = useSolverWait(dealing);
  const deal = async () => {
    const { level, ...rules } = options;
    const [min_moves, max_moves] = LEVELS[String(level)];
    const sheets = await Promise.all(
      Array.from({ length: DEALT }, () => request("ricochet/generate", { min_moves, max_moves, ...rules })),
    );
    add(await drawn(sheets.map(({ code }) => ({ code, id: null }))));
    close();
  };
  const onSubmit = submitting(() => {
    setDealing(true);
    return deal()
      .catch(toastError)
      .finally(() => setDealing(false));
  });
  return h(
    Dialog,
    { title: t("sheet-add"), close },
    h(
      "form",
      { class: "stack", onSubmit },
      optionRows([levelChoice()], options, setOptions),
      dealing && h("progress", { "aria-label": t("alone-searching") }),
      notice && h("p", { class: "quiet", role: "status" }, notice),
      h("button", { autofocus: true }, t("sheet-add.deal", { count: DEALT })),
    ),
    h(PuzzleFileForm, { take: (puzzles) => (add(puzzles), close()) }),
  );
}

/** @returns {Choice[]} */
const layoutChoices = () => [
  {
    key: "perPage",
    label: t("sheet-per-page"),
    help: t("sheet-per-page.help"),
    values: [
      [null, t("sheet-per-page.fitting")],
      ...[1, 4, 6].map((count) => /** @type {[number, string]} */ ([count, String(count)])),
    ],
  },
  { key: "answers", label: t("sheet-with-answers"), help: t("sheet-with-answers.help") },
];

/** Finds the answers that are wanted, and then has the browser print. @param {Ricochet.Listed[]} wanted */
function usePrinting(wanted) {
  const [findings, setFindings] = useState(/** @type {Record<string, Ricochet.Finding>} */ ({}));
  const [printing, setPrinting] = useState(false);
  const search = useSearch();
  const next = wanted.find(({ code }) => !findings[code]);
  useEffect(() => {
    if (!printing) return;
    if (!next) {
      setPrinting(false);
      return print();
    }
    let current = true;
    search.ask(next.puzzle).then((found) => {
      if (current) found ? setFindings({ ...findings, [next.code]: found }) : setPrinting(false);
    });
    return () => {
      current = false;
      search.cancel();
    };
  }, [printing, next]);
  return { findings, next, printing, setPrinting };
}

/** @param {{first: Ricochet.Listed[], linked: boolean}} props */
function Sheet({ first, linked }) {
  const { puzzles, add, remove, removed } = useSet(first);
  const [layout, setLayout] = usePreference(
    "sheet.layout",
    /** @type {Options} */ ({ perPage: null, answers: true }),
  );
  const [typed, setTyped] = usePreference("sheet.title", "");
  const [adding, setAdding] = useState(false);
  const wanted = layout.answers ? puzzles : [];
  const { findings, next, printing, setPrinting } = usePrinting(wanted);
  // Printing its answer must not leave a daily puzzle at "No hints".
  useEffect(
    () => void (linked && findings[first[0].code] && keepProgress(first[0].code, { shown: true })),
    [findings],
  );
  const title = typed.trim() || t("ricochet-name");
  const save = () =>
    download(
      "puzzles.jsonl",
      puzzles.map(({ id, puzzle }) => `${JSON.stringify({ id, ...puzzle })}\n`).join(""),
      "application/octet-stream",
    );
  const addButton = puzzles.length ? button : mainButton;
  const number = next ? wanted.indexOf(next) + 1 : wanted.length;
  return h(
    Page,
    { title: t("sheet-title"), links: linked && h("a", { href: "/sheet" }, t("sheet-title.go-to-own")) },
    h(
      "main",
      { class: "sheet" },
      h(
        "section",
        { class: "card stack" },
        h(
          "p",
          { role: "status" },
          printing && next
            ? t("sheet-solving", { number, count: wanted.length })
            : t("sheet-count", { count: puzzles.length }),
        ),
        h(
          "div",
          { class: "row" },
          !linked && addButton(t("sheet-add"), () => setAdding(true)),
          puzzles.length > 0 &&
            (printing && next
              ? button(t("alone-cancel"), () => setPrinting(false))
              : mainButton(t("alone-print"), () => setPrinting(true))),
        ),
        removed.length > 0 && button(t("sheet-put-back", { count: removed.length }), () => add(removed)),
        puzzles.length > 0 &&
          h(
            "details",
            null,
            h("summary", null, t("sheet-more")),
            h(
              "div",
              { class: "stack" },
              field(t("sheet-heading"), typed, setTyped, {
                required: false,
                maxLength: 60,
                placeholder: title,
              }),
              optionRows(layoutChoices(), layout, setLayout),
              h(
                "div",
                { class: "row" },
                button(t("sheet-save"), save),
                !linked && button(t("sheet-clear"), () => remove(puzzles)),
              ),
            ),
          ),
      ),
      h(PuzzlePages, {
        puzzles,
        title,
        perPage: Number(layout.perPage ?? fitting(puzzles)),
        remove: linked ? null : (listed) => remove([listed]),
      }),
      wanted.length > 0 && !next && h(AnswerPage, { puzzles, title, findings }),
    ),
    adding && h(Adding, { add, close: () => setAdding(false) }),
  );
}

/** @param {{name: string}} props  a board code, or nothing for this device's set */
export const SheetPage = ({ name }) =>
  h(Loading, {
    load: () => (name ? readSet(name) : drawn(kept())),
    then: (first) => h(Sheet, { first, linked: Boolean(name) }),
  });
