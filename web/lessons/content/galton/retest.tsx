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

/** Two tests that both have a mean of 60 and a standard deviation of 10. */
export const retests = {
  seed: 11,
  n: 600,
  predictors: ["first"],
  response: "second",
  means: [60],
  spreads: [10],
  intercept: 24,
  slopes: [0.6],
  sd: 8,
};

const columns = ["first", "second"];
const marks = [22, 98] as const;

export function Retest() {
  const document = useStore().document.value;
  const cut = useSignal(72);
  const { value } = useAnswer(
    "model",
    async (ask) => ({
      from: cut.value,
      top: await sliceOf(document, columns, `first >= ${cut.value}`),
      all: await sliceOf(document, columns),
      fit: await fittedOf(ask),
    }),
    [cut.value],
  );
  const plot = useMemo((): Plot | undefined => {
    if (!value) return undefined;
    const { x, y, layers } = fittedPlot(value.fit, document);
    const { top, from } = value;
    return {
      summary: `The second test’s mark against the first’s. Those with ${from} or more at first are marked, and their mean lies below the line of equal marks.`,
      x: { ...x, title: "First test", domain: marks },
      y: { ...y, title: "Second test", domain: marks },
      layers: [
        strip(from, marks[1], marks),
        ...layers,
        { mark: "line", role: "guide", x: marks, y: marks, label: "the same mark twice" },
        spots([top.x], [top.y], 1),
      ],
    };
  }, [value]);
  return (
    <Scene
      intro={
        <p>
          A simulated class sits two equally hard tests, and learns nothing in between. Each mark is
          part skill and part luck. Pick out those who did best the first time.
        </p>
      }
      picture={<Frame plot={plot} />}
      controls={
        <Dial
          label="First mark at least"
          min={60}
          max={80}
          step={1}
          value={cut.value}
          onChange={(to) => (cut.value = to)}
        />
      }
      readouts={
        value && [
          ["Students picked", formatCount(value.top.n)],
          ["Their first mean", formatNumber(value.top.x, 3)],
          ["Their second mean", formatNumber(value.top.y, 3)],
        ]
      }
      notice={
        value && (
          <>
            <p>
              The best slip back, since their luck does not repeat. But others get lucky, so the
              class is as varied as before: its SD goes from <N value={value.all.sd[0]} /> to{" "}
              <N value={value.all.sd[1]} />.
            </p>
            <p>
              Galton called this “regression towards mediocrity”, and the name stuck to the method.
              He studied heredity in the service of eugenics, a word that he coined, for a movement
              that went on to justify racist laws and forced sterilisation.
            </p>
          </>
        )
      }
    />
  );
}
