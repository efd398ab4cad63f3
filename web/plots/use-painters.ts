// Loads what paints a 3D plot: three.js for its rows and surface, and SVG for its marks.
import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { pause } from "../engine/pause";
import type { SolidMarks } from "./solid-marks";
import type { SurfaceScene } from "./surface-scene";

let loadedMarks: typeof SolidMarks | undefined;

export function useMarks(wanted: boolean, onUnavailable?: () => void) {
  const [, setLoaded] = useState(false);
  useEffect(() => {
    if (!wanted) return;
    import("./solid-marks").then((module) => {
      loadedMarks = module.SolidMarks;
      setLoaded(true);
    }, onUnavailable);
  }, [wanted]);
  return wanted ? loadedMarks : undefined;
}

export function useScene(
  canvas: RefObject<HTMLCanvasElement>,
  wanted: boolean,
  onUnavailable?: () => void,
) {
  const [scene, setScene] = useState<SurfaceScene>();
  const report = useRef(onUnavailable);
  report.current = onUnavailable;
  useEffect(() => {
    if (!wanted) return;
    let created: SurfaceScene | undefined;
    import("./surface-scene")
      .then(async ({ createSurfaceScene }) => {
        await pause();
        if (!canvas.current) return;
        created = createSurfaceScene(canvas.current);
        await pause();
        setScene(created);
      })
      .catch(() => canvas.current && report.current?.());
    return () => created?.dispose();
  }, [canvas, wanted]);
  return wanted ? scene : undefined;
}
