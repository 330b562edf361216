// Knowing when a new server is still compiling something that the page waits for, so that the page can say so.
import { useEffect, useState } from "preact/hooks";
import { request } from "./api.js";

const ASK_EVERY_MS = 1000;

/** The routes that have said yes. There is no need to ask them again. @type {Set<string>} */
const ready = new Set();

/**
 * Whether the page is `waiting` for something that is still being compiled.
 * @param {string} path A route that answers with `compiled`. @param {boolean} waiting @returns {boolean}
 */
export function useCompileWait(path, waiting) {
  const [compiling, setCompiling] = useState(false);
  useEffect(() => {
    if (!waiting || ready.has(path)) return;
    let wanted = true;
    const ask = async () => {
      if (!wanted) return;
      const state = await request(path).catch(() => null);
      if (state && state.compiled) ready.add(path);
      if (!wanted) return;
      setCompiling(Boolean(state) && !ready.has(path));
      if (!ready.has(path)) setTimeout(ask, ASK_EVERY_MS);
    };
    setTimeout(ask, ASK_EVERY_MS); // Most waits are over by then.
    return () => void (wanted = false);
  }, [waiting]);
  return waiting && compiling && !ready.has(path);
}
