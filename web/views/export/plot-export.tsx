import { useRef, useState } from "preact/hooks";
import { Refusal } from "../../engine/refusal";
import { pngOf, svgOf } from "../../export/image";
import { Figure } from "../../plots/figure";
import { SurfaceFigure } from "../../plots/surface-figure";
import { Choose } from "../controls";
import { type Shown, useStore } from "../store";
import { CopyPicture } from "./copy-picture";
import { SaveButton } from "./save-button";

const summaryOf = (figure: Shown) => ("flat" in figure ? figure.flat : figure.surface).plot.summary;

/** Small plots come after the main ones, even where they were drawn first. */
const rankOf = (figure: Shown) => Number("flat" in figure && Boolean(figure.flat.compact));

/** Any plot of the current view, drawn again on white as it will be saved. */
export function PlotExport() {
  const store = useStore();
  const [figures] = useState(() =>
    Array.from(store.shown, ({ current }) => current).sort(
      (one, other) => rankOf(one) - rankOf(other),
    ),
  );
  const [index, setIndex] = useState(0);
  const figure = figures[index];
  if (!figure) return null;
  return (
    <section class="export" aria-label="Plot">
      <Choose
        label="Plot"
        value={index}
        choices={figures.map((each, i) => [i, summaryOf(each).split(/\.(?: |$)/)[0] ?? ""])}
        onChange={setIndex}
      />
      <PlotSaving figure={figure} />
    </section>
  );
}

export function PlotSaving({ figure }: { figure: Shown }) {
  const paper = useRef<HTMLDivElement>(null);
  const hasFailed = useRef(false);
  /** A large or 3D plot takes a moment. */
  async function drawn(): Promise<HTMLElement> {
    while (paper.current && !hasFailed.current) {
      const plot = paper.current.querySelector<HTMLElement>(".plot:not([data-unready])");
      if (plot) return plot;
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    throw new Refusal("export", "The plot could not be drawn for saving.");
  }
  const png = async () => pngOf(await drawn());
  return (
    <>
      <div class="on-paper" ref={paper}>
        {"flat" in figure ? (
          <Figure {...figure.flat} compact={false} vector />
        ) : (
          <SurfaceFigure
            plot={figure.surface.plot}
            camera={figure.surface.camera}
            onUnavailable={() => (hasFailed.current = true)}
          />
        )}
      </div>
      <div class="buttons">
        <CopyPicture make={png} />
        <SaveButton name="plot.png" make={png}>
          Save as PNG
        </SaveButton>
        <SaveButton name="plot.svg" make={async () => svgOf(await drawn())}>
          Save as SVG
        </SaveButton>
      </div>
    </>
  );
}
