// Outlines of where robots may end up.
import { sameCell } from "../shell/grid.js";

/** Outlines on one spot share a label. @param {Rally.Mark[]} marks @param {string} between */
export function merged(marks, between) {
  return marks.flatMap((mark, index) => {
    const sharing = marks.filter((other) => sameCell(other.at, mark.at));
    const last = marks.lastIndexOf(sharing[sharing.length - 1]) === index;
    const labels = sharing.map(({ label }) => label).sort();
    return {
      ...mark,
      label: last ? labels.join(labels.length > 2 ? "" : between) : "",
    };
  });
}

/** The ghost of one's own route. @param {Rally.Figure} figure @param {Rally.Ghost[]} ghosts @returns {Rally.Mark[]} */
export function routeMarks(figure, ghosts) {
  const marks = ghosts.map((ghost, index) => ({
    ...ghost,
    seat: figure.seat,
    label: ghost.destroyed ? "✕" : String(ghost.register),
    lost: ghost.destroyed,
    trail: [ghosts[index - 1]?.at ?? figure.at, ghost.via, ghost.at],
    faint: index < ghosts.length - 1,
  }));
  // Of several on one cell, only the last says how the robot will face.
  return merged(marks, ",").map((mark, index) => ({
    ...mark,
    label: /^\d{3}/.test(mark.label) ? marks[index].label : mark.label,
    hidden: !mark.label,
  }));
}
