// The one place in the browser that names the games, in the order that the home page offers them.
import { manifest as rally } from "./rally/manifest.js";
import { manifest as ricochet } from "./ricochet/manifest.js";

export const MANIFESTS = [ricochet, rally];
