// What some browsers have, and TypeScript's own declarations lack.

interface Navigator {
  audioSession?: { type: string };
}

interface Window {
  /** Set by `older/start.js`, in a browser that cannot read our style sheets as they are. */
  adaptSheets?: () => Promise<void>;
}
