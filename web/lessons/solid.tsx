// What the steps in three dimensions share.
import type { ComponentChildren } from "preact";
import type { Ask } from "../engine/client";
import type { Axis, Camera, Place, Places, Plot, SurfacePlot } from "../plots/description";
import type { Interval } from "../plots/domain";
import { LinkedSurface } from "../views/linking";
import { useStore } from "../views/store";
import { Beside } from "./beside";
import { Frame } from "./scene";

interface SolidFrameProps {
  plot?: SurfacePlot;
  from: Camera;
  children?: ComponentChildren;
}

/** It is drawn with no WebGL, and seen `from` there until the reader turns it. */
export function SolidFrame({ plot, from, children }: SolidFrameProps) {
  const store = useStore();
  return (
    <Frame>
      {plot && (
        <LinkedSurface
          plot={plot}
          camera={store.document.value.camera ?? from}
          onCamera={(camera) => store.show({ camera })}
        >
          {children}
        </LinkedSurface>
      )}
    </Frame>
  );
}

export const SolidAndFlat = (props: { solid?: SurfacePlot; flat?: Plot; from: Camera }) => (
  <Beside>
    <SolidFrame plot={props.solid} from={props.from} />
    <Frame plot={props.flat} />
  </Beside>
);

export const through = (...places: Place[]): Places => ({
  x: places.map(({ x }) => x),
  y: places.map(({ y }) => y),
  z: places.map(({ z }) => z),
});

export type ColumnAxis = Axis & { name: string; domain: Interval };

/** The two predictors that span the floor. */
export type Floor = Record<"x" | "z", ColumnAxis>;

/** For simulated predictors in standard units. */
export const standardFloor: Floor = {
  x: { name: "x1", title: "x1", domain: [-3, 3] },
  z: { name: "x2", title: "x2", domain: [-3, 3] },
};

/** The fit above each of these spots of the floor. */
export async function onFit({ model }: Ask, floor: Floor, spots: { x: number; z: number }[]) {
  const rows = spots.map(({ x, z }) => ({ [floor.x.name]: x, [floor.z.name]: z }));
  const { table } = await model.predict({ rows });
  return spots.map((spot, index): Place => ({ ...spot, y: table[index]?.estimate ?? NaN }));
}

/** The rows, and the fitted plane over the whole floor. */
export async function planeOf(ask: Ask, floor: Floor) {
  const corners = floor.z.domain.flatMap((z) => floor.x.domain.map((x) => ({ x, z })));
  const [x, z, rows, heights, coefficients] = await Promise.all([
    ask.table.values(floor.x.name) as Promise<Float64Array>,
    ask.table.values(floor.z.name) as Promise<Float64Array>,
    ask.model.rows({ columns: ["response", "fitted"] }),
    onFit(ask, floor, corners),
    ask.model.coefficients(),
  ]);
  return {
    coefficients,
    points: { x, z, y: rows.response, fitted: rows.fitted, rows: rows.row },
    surface: { x: floor.x.domain, z: floor.z.domain, y: heights.map(({ y }) => y) },
  };
}

export type Plane = Awaited<ReturnType<typeof planeOf>>;

export const slopeOf = ({ coefficients }: Pick<Plane, "coefficients">, name: string): number =>
  coefficients.find(({ term }) => term === name)?.estimate ?? 0;
