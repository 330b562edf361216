// RoboRally, as a TV's shell sees it.
export { Chosen, obstacle, scenes, teams } from "./lobby.js";
export { Screen } from "./screen.js";
