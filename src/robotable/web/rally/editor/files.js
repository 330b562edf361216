// Course files. The server reads and writes them.
import { request } from "../../shell/api.js";
import { t } from "../../shell/catalogues.js";
import { download } from "../../shell/download.js";
import { toast, toastError } from "../../shell/toasts.js";
import { titleOf } from "./draft.js";
import { checked } from "./report.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @param {Draft} draft */
export const save = (draft) =>
  checked(draft).then(({ course_file }) => {
    const words = titleOf(draft)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu);
    const name = `${words?.join("-").slice(0, 60) ?? "untitled"}.course`;
    // As plain text, some phones would add .txt to the name.
    download(name, course_file, "application/octet-stream");
    toast(t("editor-saved", { file: name }));
  }, toastError);

/** Ask for a file and read it. @param {(draft: Draft) => void} take @param {(message: string) => void} fail */
export function pickFile(take, fail) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => {
    const file = input.files?.[0];
    if (file)
      request("rally/read", file).then(take, (error) =>
        fail(t("rally-course-file-fault", { file: file.name, fault: error.message })),
      );
  };
  input.click();
}
