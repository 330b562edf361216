// Ricochet Robots, as the shell sees it.
export { describe } from "./pending.js";
export { Screen } from "./screen.js";
export { Replay, secondsOf } from "./replay.js";
export { Setup, howToPlay } from "./setup.js";
export const chapter = "round";
