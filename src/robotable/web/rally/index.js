// RoboRally, as the shell sees it.
export { describe } from "./actions.js";
export { Screen } from "./screen.js";
export { Replay } from "./replay.js";
export { Settings, Setup, howToPlay, obstacle } from "./setup.js";
export { secondsOf } from "./story.js";
export const chapter = "turn";
