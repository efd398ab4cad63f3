import { useLayoutEffect, useRef } from "preact/hooks";
import type { DotStyle, Dots } from "./dots";
import { paintDots } from "./paint-dots";
import type { ScreenSheet } from "./use-sheet";

interface Props {
  dots: Dots;
  sheet: ScreenSheet;
  look: DotStyle;
  emphasised?: boolean;
}

export function DotCanvas({ dots, sheet, look, emphasised = false }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { ratio, palette } = sheet;
  const width = Math.ceil(sheet.width * ratio);
  const height = Math.ceil(sheet.height * ratio);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    const inks = emphasised
      ? { dots: [palette.highlight], segments: palette.highlight }
      : { dots: dots.groups ? palette.groups : [palette.dot], segments: palette.inkSoft };
    paintDots(context, dots, { width, height, ratio }, look, inks);
  }, [dots, look, emphasised, palette, width, height, ratio]);
  return (
    <canvas
      ref={canvas}
      class={emphasised ? "plot-selection" : "plot-dots"}
      width={width}
      height={height}
      style={{ width: `${width / ratio}px`, height: `${height / ratio}px` }}
    />
  );
}
