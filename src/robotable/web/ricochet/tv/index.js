// Ricochet Robots, as a TV's shell sees it.
export { Chosen, scenes } from "./lobby.js";
export { Screen } from "./screen.js";
