// Bringing a course file or a Tiled map into a page: by the file dialog, or by dropping it.
import { useEffect, useRef } from "preact/hooks";
import { request } from "../shell/api.js";
import { t } from "../shell/catalogues.js";

/** @typedef {import("./editor/draft.js").Draft} Draft */

/** The draft in a file, with its comments. Throws if it is no course. @param {Blob} file @param {string} [name] @returns {Promise<Draft>} */
export async function readDraft(file, name = "") {
  /** @type {Wire.Rally.OpenedFile} */
  const { course, comments } = await request(`rally/open?${new URLSearchParams({ file: name })}`, file);
  return comments.length ? { ...course, comments } : course;
}

/** @param {string} file  its name @param {string} fault */
export const fileFault = (file, fault) => t("rally-course-file-fault", { file, fault });

/** @param {(file: File) => void} take */
export function pickFile(take) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && take(input.files[0]);
  input.click();
}

/** Take a file that is dropped anywhere on the page. @param {((file: File) => void) | null} take */
export function useDroppedFile(take) {
  const latest = useRef(take);
  latest.current = take;
  useEffect(() => {
    /** @param {DragEvent} event */
    const listener = (event) => {
      if (!latest.current || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault(); // Or the browser would leave the page to show the file.
      document.documentElement.classList.toggle("dropping", event.type === "dragover");
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) latest.current(file);
    };
    const types = /** @type {const} */ (["dragover", "dragleave", "drop"]);
    for (const type of types) addEventListener(type, listener);
    return () => types.forEach((type) => removeEventListener(type, listener));
  }, []);
}

/** What a draft needs before anyone can race on it, or nothing. @param {Draft} draft */
export function missing({ docks, flags }) {
  if (docks.length < 2) return flags.length ? "docks" : "both";
  return flags.length ? "" : "flags";
}
