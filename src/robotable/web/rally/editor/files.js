// The editor's files. The server reads them, and the page writes them.
import { t } from "../../shell/catalogues.js";
import { download } from "../../shell/download.js";
import { toast } from "../../shell/toasts.js";
import { fileFault, readDraft } from "../course-files.js";
import { titleOf } from "./draft.js";
import { courseFile } from "./writing.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @param {Draft} draft */
export function save(draft) {
  const words = titleOf(draft)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  const name = `${words?.join("-").slice(0, 60) ?? "untitled"}.course`;
  // As plain text, some phones would add .txt to the name.
  download(name, courseFile(draft), "application/octet-stream");
  toast(t("editor-saved", { file: name }));
}

/** What to do with a file that is picked or dropped. @param {(draft: Draft) => void} take @param {(message: string) => void} fail */
export const opening = (take, fail) => (/** @type {File} */ file) =>
  void readDraft(file, file.name).then(take, (error) => fail(fileFault(file.name, error.message)));
