// The course editor.
import { h } from "preact";

/** @param {{name: string}} props */
export const EditorPage = ({ name }) => h("main", null, name);
