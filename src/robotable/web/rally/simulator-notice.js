// Telling the player why the first bots on a new server take so long.
import { t } from "../shell/catalogues.js";
import { useCompileWait } from "../shell/compile-wait.js";

/**
 * A sentence to show while the page is `waiting` for a simulator that is still being compiled, or else null.
 * @param {boolean} waiting @returns {string | null}
 */
export const useSimulatorWait = (waiting) =>
  useCompileWait("rally/simulator", waiting) ? t("rally-simulator-starting") : null;
