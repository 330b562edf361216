// Telling the player why the first puzzle on a new server takes so long.
import { t } from "../shell/catalogues.js";
import { useCompileWait } from "../shell/compile-wait.js";

/**
 * A sentence to show while the page is `waiting` for a solver that is still being compiled, or else null.
 * @param {boolean} waiting @returns {string | null}
 */
export const useSolverWait = (waiting) =>
  useCompileWait("ricochet/solver", waiting) ? t("ricochet-solver-starting") : null;
