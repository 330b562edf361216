// Telling the player why the first puzzle on a new server takes so long.
import { useEffect, useState } from "preact/hooks";
import { request } from "../shell/api.js";
import { t } from "../shell/catalogues.js";

const ASK_EVERY_MS = 1000;

let ready = false; // Once it is, there is no need to ask again.

/**
 * A sentence to show while the page is `waiting` for a solver that is still being compiled, or else null.
 * @param {boolean} waiting @returns {string | null}
 */
export function useSolverWait(waiting) {
  const [compiling, setCompiling] = useState(false);
  useEffect(() => {
    if (!waiting || ready) return;
    let wanted = true;
    const ask = async () => {
      if (!wanted) return;
      const solver = await request("ricochet/solver").catch(() => null);
      if (solver && solver.compiled) ready = true;
      if (!wanted) return;
      setCompiling(Boolean(solver) && !ready);
      if (!ready) setTimeout(ask, ASK_EVERY_MS);
    };
    setTimeout(ask, ASK_EVERY_MS); // Most waits are over by then.
    return () => void (wanted = false);
  }, [waiting]);
  return waiting && compiling && !ready ? t("ricochet-solver-starting") : null;
}
