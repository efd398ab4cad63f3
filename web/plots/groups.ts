// Eight colours, seven shapes and five dashes, so that 56 groups all look different.

export const groupColourCount = 8;

/** Outlines of about the area of a unit circle, which is the first shape. */
const polygons = [
  [],
  [0, -1.45, 1.35, 0.9, -1.35, 0.9],
  [-0.88, -0.88, 0.88, -0.88, 0.88, 0.88, -0.88, 0.88],
  [0, -1.35, 1.15, 0, 0, 1.35, -1.15, 0],
  [0, 1.45, 1.35, -0.9, -1.35, -0.9],
  star(4, 1.6, 0.65),
  star(5, 1.5, 0.7),
];

const dashes = ["9 4", "2 4", "10 4 2 4", "5 5"];

function star(tips: number, outer: number, inner: number): number[] {
  return Array.from({ length: tips * 2 }, (_, corner) => {
    const angle = (corner * Math.PI) / tips;
    const reach = corner % 2 ? inner : outer;
    return [reach * Math.sin(angle), -reach * Math.cos(angle)];
  }).flat();
}

export function groupColour(group: number | undefined): string {
  return group === undefined ? "var(--accent)" : `var(--group-${group % groupColourCount})`;
}

/** The first three groups have solid lines, unless only a legend names them. */
export function groupDash(group = 0, isInLegend = false): string | undefined {
  const first = isInLegend ? [undefined, "15 4", "4 2"] : [];
  return group < 3 ? first[group] : dashes[(group - 3) % (dashes.length + 1)];
}

/** Path data around a point, for SVG and for `Path2D`. */
export function groupSymbol(group: number, radius: number, x = 0, y = 0): string {
  const corners = polygons[group % polygons.length];
  if (corners?.length)
    return `M${corners.map((corner, k) => (corner * radius + (k % 2 ? y : x)).toFixed(2)).join(" ")}Z`;
  const arc = `A${radius} ${radius} 0 0 0`;
  return `M${x + radius} ${y}${arc} ${x - radius} ${y}${arc} ${x + radius} ${y}Z`;
}
