// What a 3D plot draws as SVG. Load it with `import()`.
import { greatest, group, groups, range, sum } from "d3-array";
import { scaleLinear } from "d3-scale";
import { type Box, contains } from "./box";
import { path } from "./cage-edge";
import { type Cube, inCube, surfaceMesh } from "./cube";
import type { Place, Places, SolidMark, SurfacePlot } from "./description";
import { dotStyle } from "./dots";
import { placeLabels } from "./label-placement";
import type { Projection } from "./projection";
import { position } from "./scale";
import {
  arrowHead,
  between,
  cellsOf,
  clipped,
  cornerOf,
  facetPath,
  facing,
  listed,
  onSheet,
  piecesPath,
  placeAt,
  squareAt,
  strokePath,
} from "./solid-paths";
import type { ScreenSheet } from "./use-sheet";

interface Stage {
  cube: Cube;
  view: Projection;
  sheet: ScreenSheet;
}

function colourOf({ group }: Pick<SolidMark, "group">, { palette }: ScreenSheet): string {
  if (group === undefined) return palette.accent;
  if (typeof group === "number") return palette.groups[group % palette.groups.length] ?? "";
  return group === "ink" ? palette.dot : palette.highlight;
}

export function SolidMarks({ plot, ...stage }: Stage & { plot: SurfacePlot }) {
  const { marks = [], vector } = plot;
  const { cube, sheet } = stage;
  return (
    <svg aria-hidden="true" fill="none" stroke-linejoin="round">
      {vector && <Dots {...stage} behind />}
      {vector && plot.surface && (
        <Surface {...stage} surface={cube.surface} colour={sheet.palette.accent} />
      )}
      {marks.map((mark) => (
        <Mark {...stage} mark={mark} />
      ))}
      {vector && <Dots {...stage} behind={false} />}
      <Labels {...stage} marks={marks} />
    </svg>
  );
}

/** The points on one side of the surface, with their residuals. */
function Dots({ cube: { points, surface }, view, sheet, behind }: Stage & { behind: boolean }) {
  const { radius, opacity, segmentOpacity } = dotStyle(
    points.rows.length,
    sheet.width * sheet.height,
    sheet.em,
  );
  const top = facing(view, cellsOf(view, surface)[0] ?? []);
  const strength = behind ? 0.6 : 1.1;
  return (
    <g class="plot-dots" fill={sheet.palette.dot} fill-opacity={opacity * strength}>
      {range(points.rows.length).map((index) => {
        const place = placeAt(points, index);
        const foot = { ...place, y: points.fittedAt(index) };
        if (Number.isNaN(place.x) || top * (place.y - foot.y) < 0 !== behind) return null;
        const { x, y } = onSheet(view, place);
        return (
          <>
            <path
              d={strokePath(view, [place, foot])}
              stroke={sheet.palette.inkSoft}
              stroke-opacity={segmentOpacity * (strength + 0.25)}
            />
            <circle cx={x.toFixed(2)} cy={y.toFixed(2)} r={radius} />
          </>
        );
      })}
    </g>
  );
}

type SurfaceProps = Stage & { surface: Cube["surface"]; colour: string; faint?: boolean };

function Surface({ view, sheet, surface, colour, faint }: SurfaceProps) {
  const { grid, rim } = surfaceMesh(surface);
  if (faint) return <path d={piecesPath(view, rim)} stroke={colour} stroke-opacity={0.5} />;
  // Within one path, a fold would cancel what it covers.
  const sides = group(cellsOf(view, surface), (cell) => facing(view, cell) > 0);
  return (
    <g stroke={colour}>
      {Array.from(sides.values(), (cells) => (
        <path
          d={cells.map((cell) => facetPath(view, cell)).join("")}
          stroke="none"
          fill={colour}
          fill-opacity={0.2}
        />
      ))}
      <path d={piecesPath(view, grid)} stroke-opacity={0.3} />
      <path d={piecesPath(view, rim)} stroke-width={sheet.em / 10} />
    </g>
  );
}

/** Nearer cells cover farther ones, and higher ones have more colour. */
function Relief({ view, sheet, surface, colour }: SurfaceProps) {
  const tint = scaleLinear([-2, 34], [sheet.palette.paper, colour]);
  const shadeOf = (cell: Place[]) =>
    Math.round(20 * Math.sqrt(Math.max(0, sum(cell, ({ y }) => y + 1) / 8)));
  const cells = cellsOf(view, surface);
  // Cells that are about as far away lie side by side, so those of one shade can share a path.
  const abreast = surface.x.length;
  return (
    <g stroke={colour} stroke-opacity={0.35} stroke-width={0.6}>
      {range(0, cells.length, abreast)
        .flatMap((start) => groups(cells.slice(start, start + abreast), shadeOf))
        .map(([shade, some]) => (
          <path d={some.map((cell) => facetPath(view, cell)).join("")} fill={tint(shade)} />
        ))}
    </g>
  );
}

const scaled = ({ scales }: Cube, { x, y, z }: Place): Place => ({
  x: position(scales.x, x),
  y: position(scales.y, y),
  z: position(scales.z, z),
});

function Mark({ mark, ...stage }: Stage & { mark: SolidMark }) {
  const { cube, view, sheet } = stage;
  const colour = colourOf(mark, sheet);
  if (mark.mark === "rightAngle") {
    const arms = mark.towards.map((place) => scaled(cube, place));
    const square = squareAt(scaled(cube, mark.at), arms);
    return <path d={strokePath(view, square)} stroke={colour} stroke-width={sheet.em / 10} />;
  }
  const places = inCube(cube.scales, mark);
  if (mark.mark === "surface") {
    const Drawn = mark.role === "relief" ? Relief : Surface;
    return <Drawn {...stage} surface={places} colour={colour} faint={mark.role === "trace"} />;
  }
  if (mark.mark === "facet") {
    const d = facetPath(view, listed(places));
    return <path d={d} fill={colour} fill-opacity={0.18} stroke={colour} stroke-opacity={0.6} />;
  }
  if (mark.role === "arrow") return <Arrow {...stage} places={places} colour={colour} />;
  const d = strokePath(view, listed(places));
  if (mark.role === "guide") return <path d={d} stroke={colour} stroke-dasharray="4 3" />;
  if (mark.role === "path") return <path d={d} stroke={colour} stroke-opacity={0.6} />;
  return (
    <>
      <path class="plot-casing" d={d} />
      <path d={d} stroke={colour} stroke-width={0.2 * sheet.em} />
    </>
  );
}

function Arrow({ view, sheet, places, colour }: Stage & { places: Places; colour: string }) {
  const [tail, tip] = clipped(listed(places).slice(-2)).map((place) => onSheet(view, place));
  if (!tail || !tip) return null;
  const { head, neck } = arrowHead(tail, tip, 0.9 * sheet.em);
  return (
    <>
      <path d={path(tail, neck)} stroke={colour} stroke-width={0.2 * sheet.em} />
      <path d={head} fill={colour} />
    </>
  );
}

/** A line is named at its end, and a shape at its rightmost corner. */
function anchorOf(mark: SolidMark, { cube, view }: Stage): Place | undefined {
  if (mark.mark === "rightAngle") return scaled(cube, mark.at);
  const places = inCube(cube.scales, mark);
  if (mark.mark === "line") return clipped(listed(places).slice(-2))[1];
  const [i, j] = [places.x.length - 1, places.z.length - 1];
  const corners =
    mark.mark === "facet"
      ? listed(places)
      : [
          cornerOf(places, 0, 0),
          cornerOf(places, i, 0),
          cornerOf(places, i, j),
          cornerOf(places, 0, j),
        ];
  return greatest(clipped(corners), (corner) => onSheet(view, corner).x);
}

function Labels({ marks, ...stage }: Stage & { marks: readonly SolidMark[] }) {
  const { view, sheet } = stage;
  const labels = marks.flatMap((mark) => {
    const anchor = mark.label && anchorOf(mark, stage);
    return anchor ? [{ ...onSheet(view, anchor), text: mark.label ?? "" }] : [];
  });
  const bounds = { left: 0, top: 0, right: sheet.width, bottom: sheet.height };
  const trace = marks.flatMap((mark) => {
    if (mark.mark !== "line" || mark.x.length !== 2) return [];
    const ends = inCube(stage.cube.scales, mark);
    return range(0, 1, 0.04).map((share) =>
      onSheet(view, between(placeAt(ends, 0), placeAt(ends, 1), share)),
    );
  });
  const cost = (box: Box) => (trace.some(({ x, y }) => contains(box, x, y)) ? 2.5 : 0);
  return (
    <g text-anchor="middle" font-weight="600">
      {placeLabels(labels, { bounds, clearance: 0.8 * sheet.em, cost }, sheet).map(
        ({ text, x, y }) => (
          <text class="plot-label" x={x} y={y} dy="0.35em">
            {text}
          </text>
        ),
      )}
    </g>
  );
}
