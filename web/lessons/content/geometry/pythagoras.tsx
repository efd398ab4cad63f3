import { useMemo } from "preact/hooks";
import { formatNumber } from "../../../text/numbers";
import { Dial } from "../../../views/dial";
import { useAnswer } from "../../../views/use-answer";
import { Beside } from "../../beside";
import { settled } from "../../matrix";
import { Frame, N, Scene } from "../../scene";
import { SolidFrame } from "../../solid";
import { origin, rightAngle, spacePlot, stroke } from "./space";
import { movement, projectionOf, useResponse, xs } from "./three-rows";

/** The triangle laid flat, with a square on each side. The larger it is, the more it is shrunk. */
function Squares({ ssr, sse, sst }: Record<"ssr" | "sse" | "sst", number>) {
  const unit = 92 / Math.sqrt(Math.max(sst, 9));
  const [a, b] = [unit * Math.sqrt(ssr), unit * Math.sqrt(sse)];
  const squares = [
    {
      name: "Explained",
      area: ssr,
      colour: "var(--accent)",
      d: `M0 0h${a}v${a}H0Z`,
      x: a / 2,
      y: Math.max(a / 2, 16),
    },
    {
      name: "Residual",
      area: sse,
      colour: "var(--highlight)",
      d: `M${a} 0h${b}V${-b}H${a}Z`,
      x: a + Math.max(b / 2, 24),
      y: -b / 2,
    },
    {
      name: "Total",
      area: sst,
      colour: "var(--ink-soft)",
      d: `M0 0L${a} ${-b}l${-b} ${-a}L${-b} ${-a}Z`,
      x: (a - b) / 2,
      y: -Math.max((a + b) / 2, 16),
    },
  ];
  const corner = Math.min(a, b) > 8 ? `M${a - 8} 0v-8h8` : "";
  return (
    <div class="plot">
      <svg
        role="img"
        aria-label="A right triangle with a square on each side. The total square has the area of the explained and residual squares together."
        viewBox={`${a / 2 - 125} ${-b / 2 - 110} 250 220`}
        font-size="10"
        text-anchor="middle"
      >
        <path d={corner} fill="none" stroke="var(--highlight)" />
        {squares.map(({ d, colour }) => (
          <path d={d} fill={colour} fill-opacity={0.18} stroke={colour} stroke-linejoin="round" />
        ))}
        {squares.map(({ name, area, x, y }) => (
          <text class="plot-title" x={x} y={y - 2}>
            {name}
            <tspan x={x} dy="1.2em" font-weight="600">
              {formatNumber(area, 4)}
            </tspan>
          </text>
        ))}
      </svg>
    </div>
  );
}

export function Pythagoras() {
  const [ys, move] = useResponse();
  const { value } = useAnswer("model", async (ask) => {
    const [fit, { centre }, { rSquared }] = await Promise.all([
      projectionOf(ask),
      ask.model.partition(),
      ask.model.summary(),
    ]);
    const vectors = [fit.y, fit.fitted].map((vector) =>
      vector.map((entry) => settled(entry - centre)),
    );
    const { degrees } = await ask.core.innerProducts({ vectors });
    return { ...fit, mean: xs.map(() => centre), rSquared, angle: degrees[0]?.[1] ?? null };
  });
  const plot = useMemo(
    () =>
      value &&
      spacePlot("The mean ȳ, the fit ŷ and y make a triangle with a right angle at ŷ.", [
        stroke(origin, value.mean, { role: "guide", group: 2, label: "ȳ" }),
        rightAngle(value.fitted, value.mean, value.y),
        stroke(value.mean, value.fitted, { role: "fit", label: "ŷ" }),
        stroke(value.fitted, value.y, { role: "fit", group: "highlight" }),
        stroke(value.mean, value.y, { role: "fit", group: "ink", label: "y" }),
      ]),
    [value],
  );
  return (
    <Scene
      wide
      intro={
        <p>
          Giving every row the mean, ȳ, is also a point of the plane. With ŷ and y it makes a right
          triangle, which the second picture lays flat. Move y, and compare the squares on its
          sides.
        </p>
      }
      picture={
        <Beside>
          <SolidFrame plot={plot} from={{ azimuth: 135, elevation: 56 }} />
          <Frame>{value && <Squares {...value} />}</Frame>
        </Beside>
      }
      controls={ys.map((y, index) => (
        <Dial
          label={`y of row ${index + 1}`}
          {...movement}
          value={y}
          onChange={(to) => move(index, to)}
        />
      ))}
      readouts={
        value && [
          ["Explained + residual", `${formatNumber(value.ssr, 4)} + ${formatNumber(value.sse, 4)}`],
          ["Total", formatNumber(value.sst, 4)],
        ]
      }
      notice={
        value &&
        (value.sst > 0 ? (
          <p>
            The sums of squares add up because they are the squared sides of a right triangle: it is
            Pythagoras’s theorem. R² is the explained share, <N value={settled(value.rSquared)} />
            {value.ssr > 0 && (
              <>
                , and also the squared cosine of the <N value={Number(value.angle?.toFixed(4))} />°
                angle at ȳ
              </>
            )}
            . With n rows the box has n axes, but the triangle is still flat.
          </p>
        ) : (
          <p>Every y is the same, so there is nothing to explain, and the triangle is one point.</p>
        ))
      }
    />
  );
}
