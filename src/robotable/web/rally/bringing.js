// Putting a course of the host's own on the table: from a file, from their list, or newly made.
import { useRef, useState } from "preact/hooks";
import { t } from "../shell/catalogues.js";
import { toast } from "../shell/toasts.js";
import { findingText } from "./content.js";
import { checked, faultsAt } from "./course-facts.js";
import { fileFault, missing, readDraft } from "./course-files.js";
import { titleOf } from "./editor/draft.js";
import { keepCourse } from "./own-courses.js";

/** @typedef {import("./editor/draft.js").Draft} Draft */
/** @typedef {{text: string, draft?: Draft}} Trouble  with the `draft` if the editor can mend it */
/** @typedef {ReturnType<typeof useBringing>} Bringing */

/** @param {Options} options @param {(choice: Options) => void} choose */
export function useBringing(options, choose) {
  const [trouble, setTrouble] = useState(/** @type {Trouble | null} */ (null));
  const latest = useRef({ options, choose }); // The table may change while the server is being asked.
  latest.current = { options, choose };
  /** @param {Draft} draft @param {string} [file]  what to call it in a refusal */
  async function host(draft, file = titleOf(draft)) {
    try {
      const { faults, course_file } = await checked(draft);
      const [first] = faultsAt(faults, latest.current.options);
      if (!first) return latest.current.choose({ course_file });
      const lacks = !latest.current.options.team_game && missing(draft);
      const fault = lacks ? t("rally-course-lacks", { missing: lacks }) : findingText(first);
      setTrouble({ text: fileFault(file, fault), draft });
    } catch (error) {
      setTrouble({ text: fileFault(file, /** @type {Error} */ (error).message) });
    }
  }
  /** @param {Draft} draft @param {string} [file] */
  function keepAndHost(draft, file) {
    if (!keepCourse(draft)) toast(t("rally-shelf-no-room"), "refusal");
    host(draft, file);
  }
  /** @param {File} file */
  const load = (file) =>
    void readDraft(file, file.name).then(
      (draft) => keepAndHost(draft, file.name),
      (error) => setTrouble({ text: fileFault(file.name, error.message) }),
    );
  return { trouble, host, keepAndHost, load, dismiss: () => setTrouble(null) };
}
