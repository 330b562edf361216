// Choosing the grid in which a number of tiles are largest.

/**
 * A way to lay out a tile. `width` and `height` are the least that it needs, in ems.
 * It is chosen over the others as if its type were `favour` times as large.
 * @typedef {{name: string, width: number, height: number, favour?: number}} Shape
 */

/**
 * @param {number} count @param {number[]} area  its width and height @param {Shape[]} shapes
 * @param {number} largest  the size of type past which nothing is gained, in the units of `area`
 * @returns {{shape: string, columns: number, rows: number, size: number}}
 */
export function fit(count, [width, height], shapes, largest) {
  const tiles = Math.max(1, count);
  const grids = shapes.flatMap((shape) =>
    Array.from({ length: tiles }, (_, index) => {
      const [columns, rows] = [index + 1, Math.ceil(tiles / (index + 1))];
      const room = Math.min(width / columns / shape.width, height / rows / shape.height);
      const size = Math.min(largest, room);
      return { shape: shape.name, columns, rows, size, room, worth: size * (shape.favour ?? 1) };
    }),
  );
  const [{ shape, columns, rows, size }] = grids.sort(
    (a, b) => b.worth - a.worth || b.room - a.room || a.columns - b.columns,
  );
  return { shape, columns, rows, size };
}
