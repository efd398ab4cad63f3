import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Plot } from "../../../plots/description";
import { spots } from "../../../plots/shapes";
import { formatCount, formatNumber } from "../../../text/numbers";
import { Dial } from "../../../views/dial";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { fittedOf, fittedPlot } from "../../fitted";
import { Frame, N, Scene } from "../../scene";
import { sliceOf } from "../../slice";
import { strip } from "./strip";

const columns = ["parent", "child"];
const heights = [61, 75] as const;
const centres = [64.5, 65.5, 66.5, 67.5, 68.5, 69.5, 70.5, 71.5, 72.5];

const side = (gap: number) => (gap > 0 ? "above" : "below");

export function Strips() {
  const document = useStore().document.value;
  const chosen = useSignal(71.5);
  const visited = useSignal([chosen.value]);
  const { value } = useAnswer("model", async (ask) => ({
    fit: await fittedOf(ask),
    all: await sliceOf(document, columns),
    strips: await Promise.all(centres.map((at) => sliceOf(document, columns, `parent == ${at}`))),
  }));
  const here = value?.strips[centres.indexOf(chosen.value)];

  const plot = useMemo((): Plot | undefined => {
    if (!value) return undefined;
    const base = fittedPlot(value.fit, document);
    const seen = value.strips.filter(({ x }) => visited.value.includes(x));
    const y = seen.map((slice) => slice.y);

    return {
      summary: `Children’s heights against their parents’, with the children’s mean in ${seen.length} of ${centres.length} strips, and the line of equal height.`,
      x: { ...base.x, domain: [63, 74] },
      y: { ...base.y, domain: heights },
      layers: [
        strip(chosen.value - 0.5, chosen.value + 0.5, heights),
        ...base.layers.filter(({ mark }) => mark === "points"),
        { mark: "line", role: "guide", x: [63, 74], y: [63, 74], label: "as tall as the parents" },
        spots(
          seen.map(({ x }) => x),
          y,
          1,
        ),
        ...(seen.length > 3 ? base.layers.filter(({ mark }) => mark === "line") : []),
      ],
    };
  }, [value, chosen.value]);

  const gaps = value && here && { parent: here.x - value.all.x, child: here.y - value.all.y };
  return (
    <Scene
      intro={
        <p>
          In 1886 Francis Galton compared grown children’s heights with the average of their two
          parents’, scaling up the women’s. Slide the strip across his families. Each strip leaves a
          triangle at its children’s mean height.
        </p>
      }
      picture={<Frame plot={plot} />}
      controls={
        <Dial
          label="Parents’ height"
          min={64.5}
          max={72.5}
          step={1}
          value={chosen.value}
          text={`${chosen.value} in`}
          onChange={(at) => {
            visited.value = [...new Set([...visited.value, at])];
            chosen.value = at;
          }}
        />
      }
      readouts={
        here && [
          ["Children in the strip", formatCount(here.n)],
          ["Their mean height", `${formatNumber(here.y, 3)} in`],
          ["Mean of all children", `${formatNumber(value?.all.y, 3)} in`],
        ]
      }
      notice={
        gaps && (
          <p>
            These parents are <N value={Math.abs(gaps.parent)} digits={2} /> inches{" "}
            {side(gaps.parent)} the average parent, and their children average{" "}
            <N value={Math.abs(gaps.child)} digits={2} /> inches {side(gaps.child)} the average
            child.{" "}
            {Math.abs(gaps.child) < Math.abs(gaps.parent)
              ? "The children are nearer the middle. That is regression to the mean."
              : "In most strips the children are nearer the middle, but not in this one."}{" "}
            {visited.value.length > 3
              ? "The strips’ means follow the regression line, which is flatter than the dashed one."
              : "Try the short parents too."}
          </p>
        )
      }
    />
  );
}
