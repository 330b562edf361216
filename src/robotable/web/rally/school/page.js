// The RoboRally lessons.
import { h } from "preact";

/** @param {{name: string}} props */
export const SchoolPage = ({ name }) => h("main", null, name);
