// The only module that imports three.js. Load it with `import()`.

import {
  BufferGeometry,
  Camera,
  CanvasTexture,
  type DepthModes,
  DoubleSide,
  Float32BufferAttribute,
  GreaterDepth,
  LessEqualDepth,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  Plane,
  Points,
  PointsMaterial,
  Scene,
  Vector3,
  WebGLRenderer,
} from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import { pause } from "../engine/pause";
import { type Cube, drawnPoints, surfaceMesh } from "./cube";
import { dotStyle } from "./dots";
import type { Projection } from "./projection";
import type { ScreenSheet } from "./use-sheet";

/** More points than this hide the surface, and turn slowly without a graphics card. */
const sampleSize = 20_000;

export type SurfaceScene = ReturnType<typeof createSurfaceScene>;

/** Throws when the canvas cannot have WebGL. */
export function createSurfaceScene(canvas: HTMLCanvasElement) {
  // The picture stays in the canvas after it is shown, so that it can be saved.
  const renderer = new WebGLRenderer({
    canvas,
    alpha: true,
    antialias: true,
    preserveDrawingBuffer: true,
  });
  renderer.sortObjects = false;
  renderer.clippingPlanes = [1, -1].map((side) => new Plane(new Vector3(0, side, 0), 1.001));
  const camera = new Camera();
  const scene = new Scene();

  const shapes = {
    dots: new BufferGeometry(),
    segments: new LineSegmentsGeometry(),
    triangles: new BufferGeometry(),
    grid: new BufferGeometry(),
    rim: new LineSegmentsGeometry(),
  };
  const disc = discTexture();
  const translucent = { transparent: true, depthWrite: false };
  const onTop = { ...translucent, depthTest: false };
  const side = (depthFunc: DepthModes) => ({
    segments: new LineMaterial({ ...translucent, depthFunc }),
    dots: new PointsMaterial({
      ...translucent,
      depthFunc,
      alphaMap: disc,
      sizeAttenuation: false,
      vertexColors: true,
    }),
  });
  const [behind, before] = [side(GreaterDepth), side(LessEqualDepth)];
  const twoSided = { side: DoubleSide, forceSinglePass: true };
  const depth = new MeshBasicMaterial({ ...twoSided, colorWrite: false });
  const skin = new MeshBasicMaterial({ ...twoSided, ...onTop, opacity: 0.2 });
  const grid = new LineBasicMaterial(onTop);
  const rim = new LineMaterial(onTop);

  // The surface first sets the depth alone. That splits the points into those behind it and those
  // before it, so translucent things blend in the right order with no sorting.
  const parts = [
    new Mesh(shapes.triangles, depth),
    new LineSegments2(shapes.segments, behind.segments),
    new Points(shapes.dots, behind.dots),
    new Mesh(shapes.triangles, skin),
    new LineSegments(shapes.grid, grid),
    new LineSegments2(shapes.rim, rim),
    new LineSegments2(shapes.segments, before.segments),
    new Points(shapes.dots, before.dots),
  ];
  for (const part of parts) Object.assign(part, { frustumCulled: false, visible: false });
  scene.add(...parts);

  const render = () => renderer.render(scene, camera);
  canvas.addEventListener("webglcontextrestored", render);
  let isDisposed = false;
  let shown: { cube?: Cube; sheet?: ScreenSheet; count: number } = { count: 0 };

  function load({ points, surface }: Cube): number {
    const drawn = drawnPoints(points, sampleSize);
    const dots: number[] = [];
    const segments: number[] = [];
    const tints: number[] = [];
    const joined = dotStyle(drawn.length, 0, 0).segmentOpacity > 0;
    for (const { index, crowd } of drawn) {
      const [x = NaN, y = NaN, z = NaN] = [points.x[index], points.y[index], points.z[index]];
      dots.push(x, y, z);
      // Crowds fade, so that the surface shows through them while an outlier keeps its ink.
      tints.push(1, 1, 1, Math.max(0.2, crowd ** -0.4));
      const fitted = joined ? points.fittedAt(index) : NaN;
      if (Number.isFinite(fitted)) segments.push(x, y, z, x, fitted, z);
    }
    const mesh = surfaceMesh(surface);
    for (const shape of Object.values(shapes)) shape.dispose();
    shapes.triangles.setAttribute("position", new Float32BufferAttribute(mesh.triangles, 3));
    shapes.grid.setAttribute("position", new Float32BufferAttribute(mesh.grid, 3));
    shapes.rim.setPositions(mesh.rim);
    shapes.segments.setPositions(segments);
    shapes.dots.setAttribute("position", new Float32BufferAttribute(dots, 3));
    shapes.dots.setAttribute("color", new Float32BufferAttribute(tints, 4));
    return drawn.length;
  }

  function dress(count: number, { width, height, em, ratio, palette }: ScreenSheet) {
    const { radius, opacity, segmentOpacity } = dotStyle(count, width * height, em);
    for (const [materials, strength] of [
      [behind, 0.55],
      [before, 1.1],
    ] as const) {
      materials.dots.setValues({
        color: palette.dot,
        size: 2.15 * radius,
        opacity: opacity * strength,
      });
      materials.segments.color.set(palette.inkSoft);
      materials.segments.linewidth = Math.max(1, em / 13);
      materials.segments.opacity = segmentOpacity * (strength + 0.25);
    }
    rim.linewidth = em / 10;
    // A plain GL line is one device pixel wide, so it needs more ink on a finer screen.
    grid.opacity = Math.min(0.8, 0.15 + 0.2 * ratio);
    for (const material of [skin, grid, rim]) material.color.set(palette.accent);
  }

  return {
    draw(cube: Cube, { centre, x, y, z }: Projection, sheet: ScreenSheet) {
      const count = cube === shown.cube ? shown.count : load(cube);
      if (sheet !== shown.sheet)
        renderer.setDrawingBufferSize(sheet.width, sheet.height, sheet.ratio);
      shown = { cube, sheet, count };
      dress(count, sheet);
      const [across, down] = [2 / sheet.width, -2 / sheet.height];
      camera.projectionMatrix.fromArray([
        ...[x, y, z].flatMap((axis) => [axis.x * across, axis.y * down, axis.depth, 0]),
        ...[centre.x * across - 1, centre.y * down + 1, 0, 1],
      ]);
      render();
    },
    /** Draws the first picture. Each part first has its shader compiled, by drawing one pixel of it. */
    async complete() {
      renderer.setScissor(0, 0, 1, 1);
      renderer.setScissorTest(true);
      for (const part of parts) {
        await pause();
        if (isDisposed) return;
        part.visible = true;
        render();
        part.visible = false;
      }
      renderer.setScissorTest(false);
      for (const part of parts) part.visible = true;
      render();
      const context = renderer.getContext() as WebGL2RenderingContext;
      const fence = context.fenceSync(context.SYNC_GPU_COMMANDS_COMPLETE, 0);
      context.flush();
      while (fence && context.clientWaitSync(fence, 0, 0) === context.TIMEOUT_EXPIRED)
        await new Promise((resolve) => setTimeout(resolve, 4));
      context.deleteSync(fence);
    },
    dispose() {
      isDisposed = true;
      canvas.removeEventListener("webglcontextrestored", render);
      for (const { geometry, material } of parts) {
        geometry.dispose();
        material.dispose();
      }
      disc.dispose();
      renderer.dispose();
      // Browsers allow only a few contexts, and would free this one only at garbage collection.
      renderer.forceContextLoss();
    },
  };
}

function discTexture(): CanvasTexture {
  const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
  const context = canvas.getContext("2d");
  if (context) {
    context.fillRect(0, 0, 64, 64);
    context.fillStyle = "white";
    context.arc(32, 32, 30, 0, 2 * Math.PI);
    context.fill();
  }
  return new CanvasTexture(canvas);
}
