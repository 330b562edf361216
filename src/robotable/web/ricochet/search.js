// Asking the server's solver, with progress and a way to stop.
import { useEffect, useRef, useState } from "preact/hooks";
import { respond } from "../shell/api.js";
import { t } from "../shell/catalogues.js";
import { toastError } from "../shell/toasts.js";
import { movesOf } from "./slide.js";

/** @param {Response} response @returns {AsyncGenerator<Ricochet.Finding>} */
async function* findings(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk; (chunk = await reader?.read().catch(() => null))?.value; ) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}

/** One search at a time. `progress` is null unless one is under way. */
export function useSearch() {
  const [progress, setProgress] = useState(/** @type {Ricochet.Finding | null} */ (null));
  const current = useRef(/** @type {AbortController | null} */ (null));
  const cancel = () => {
    current.current?.abort();
    setProgress(null);
  };
  useEffect(() => cancel, []);
  /**
   * The shortest way on after `slides`. Null if it is cancelled, or fails, which the player is told.
   * @param {Ricochet.Puzzle} puzzle @param {Ricochet.Slide[]} [slides]
   */
  const ask = async (puzzle, slides = []) => {
    cancel();
    const { signal } = (current.current = new AbortController());
    setProgress({ status: "waiting", lower_bound: 0, slides: [] });
    try {
      const response = await respond("ricochet/solve", { puzzle, moves: movesOf(slides) }, { signal });
      for await (const finding of findings(response)) {
        if (signal.aborted) break;
        if (finding.status !== "waiting" && finding.status !== "searching") return finding;
        setProgress(finding);
      }
      throw new Error(t("ricochet-search-cut-off"));
    } catch (error) {
      if (!signal.aborted) toastError(/** @type {Error} */ (error));
      return null;
    } finally {
      if (!signal.aborted) setProgress(null);
    }
  };
  return { progress, ask, cancel };
}
