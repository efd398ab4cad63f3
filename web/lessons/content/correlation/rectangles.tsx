import { newDocument } from "../../../document/document";
import { editsOfRow } from "../../../document/moved-points";
import type { Ask } from "../../../engine/client";
import { textSource } from "../../../engine/request";
import type { AreaLayer, Plot } from "../../../plots/description";
import { Handles } from "../../../plots/handles";
import { corners } from "../../../plots/shapes";
import { formatNumber, formatShare } from "../../../text/numbers";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { Frame, N, Scene } from "../../scene";

const points = "x,y\n1,2\n2,4\n3,6.5\n4,2.5\n6,7\n7,3.5\n8,6\n9,8.5\n";
const domain = [0, 10] as const;

export const eightPoints = () =>
  newDocument(textSource("Eight points", points), { formula: "y ~ x" });

async function rectanglesOf({ table }: Ask) {
  const columns = ["x", "y"];
  const [
    {
      row,
      columns: [xs = [], ys = []],
    },
    { n, mean, covariance, correlation },
  ] = await Promise.all([table.points({ columns }), table.describe({ columns })]);
  const [left = 0, bottom = 0] = Array.from(mean, Number);
  const tips = Array.from(row, (number, i) => ({ number, x: xs[i] ?? 0, y: ys[i] ?? 0 }));
  const rectangles = tips.map(({ x, y }): AreaLayer => {
    const agrees = x > left === y > bottom;
    return { mark: "area", group: agrees ? 0 : 1, ...corners(left, x, bottom, y) };
  });
  const sign = (x: number, y: number, label: string) =>
    ({ mark: "line", role: "path", x: [x, x], y: [y, y], label }) as const;
  const positive = rectangles.filter(({ group }) => group === 0).length;
  const plot: Plot = {
    summary: `${n} points, each joined to the point of means by a rectangle. ${positive} lie upper right or lower left, and count as positive.`,
    x: { title: "x", domain },
    y: { title: "y", domain },
    layers: [
      ...rectangles,
      { mark: "line", role: "guide", x: domain, y: [bottom, bottom] },
      { mark: "line", role: "guide", x: [left, left], y: domain },
      sign(9.9, 9.6, "positive"),
      sign(0.1, 0.2, "positive"),
      sign(0.1, 9.6, "negative"),
      sign(9.9, 0.2, "negative"),
    ],
  };
  return { plot, tips, n, covariance: covariance[0]?.[1], r: correlation[0]?.[1] };
}

export function Rectangles() {
  const store = useStore();
  const { value } = useAnswer("table", rectanglesOf);
  function move(row: number, to: Record<"x" | "y", number>) {
    const others = store.document.peek().edits.filter(({ rows }) => rows?.[0] !== row);
    const cells = new Map([
      ["x", String(to.x)],
      ["y", String(to.y)],
    ]);
    store.preview({ edits: [...others, ...editsOfRow(row, cells)] });
  }
  return (
    <Scene
      intro={
        <p>
          The dashed lines are the two means. Each point spans a rectangle from where they cross,
          with the area (<var>x</var> − <var>x̄</var>)(<var>y</var> − <var>ȳ</var>). Drag the points.
          Can you make the negative areas win?
        </p>
      }
      picture={
        <Frame plot={value?.plot}>
          <Handles
            handles={(value?.tips ?? []).map(({ number, x, y }) => ({
              x,
              y,
              label: `Point ${number}`,
              look: "dot",
              colour: "var(--ink)",
              step: { x: 0.1, y: 0.1 },
              onMove: (to) => move(number, to),
              onEnd: () => store.commit(),
            }))}
          />
        </Frame>
      }
      readouts={
        value && [
          ["Covariance", formatNumber(value.covariance, 3)],
          ["Correlation r", formatShare(value.r ?? null, 2)],
        ]
      }
      notice={
        value && (
          <p>
            A rectangle is positive where <var>x</var> and <var>y</var> are on the same side of
            their means, and negative where they are not. Add them up, divide by <var>n</var> − 1 ={" "}
            {value.n - 1}, and you have the covariance, <N value={value.covariance} />. A point far
            from both means has a large rectangle, and so a large say. The correlation is the
            covariance, rescaled.
          </p>
        )
      }
    />
  );
}
