import { useMemo } from "preact/hooks";
import type { ExplorerDocument } from "../../../document/document";
import type { Ask } from "../../../engine/client";
import type { Layer, Plot } from "../../../plots/description";
import { formatNumber, formatShare } from "../../../text/numbers";
import { askOf } from "../../../views/ask-of";
import { ResultTable } from "../../../views/result-table";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { Captioned } from "../../captioned";
import { fittedOf, fittedPlot } from "../../fitted";
import { Choices, Frame, N, Scene } from "../../scene";

const species = ["Adelie", "Chinstrap", "Gentoo"];

const referenceOf = ({ references }: ExplorerDocument) => references[0]?.level ?? "Adelie";

async function codingOf({ model }: Ask, document: ExplorerDocument) {
  const reference = referenceOf(document);
  return {
    reference,
    others: species.filter((name) => name !== reference),
    // A new reference comes first among the levels, but the picture keeps its order.
    fit: await fittedOf(askOf({ ...document, references: [] })),
    summary: await model.summary(),
    estimates: (await model.coefficients()).map(({ estimate }) => estimate),
    rows: await Promise.all(species.map((name) => model.predictionWorking({ species: [name] }))),
  };
}

type Coding = Awaited<ReturnType<typeof codingOf>>;

const meansOf = ({ fit }: Coding) => fit.effect.curves[0]?.bands.estimate ?? [];

function stepsPlot(coding: Coding, document: ExplorerDocument): Plot {
  const { fit, reference, others, estimates } = coding;
  const base = fittedPlot(fit, document);
  const floor = estimates[0] ?? NaN;
  const steps = others.flatMap((name, k): Layer[] => {
    const at = species.indexOf(name) + 0.29;
    const rise = estimates[k + 1] ?? NaN;
    const label = `${rise > 0 ? "+" : ""}${formatNumber(rise, 3)}`;
    // A label goes at its line's end, so a half-length line holds it clear of the rules.
    return [
      { mark: "line", role: "path", x: [at, at], y: [floor, floor + rise / 2], label },
      { mark: "line", group: 1, x: [at, at], y: [floor, floor + rise] },
    ];
  });
  return {
    ...base,
    summary: `Flipper length by species, with each mean’s distance from that of ${reference}.`,
    x: { ...base.x, domain: [-0.5, 2.85] },
    layers: [{ mark: "rule", intercept: floor }, ...base.layers, ...steps],
  };
}

export function Dummies() {
  const store = useStore();
  const document = store.document.value;
  const { value } = useAnswer("model", (ask) => codingOf(ask, document));
  const plot = useMemo(() => value && stepsPlot(value, document), [value]);
  return (
    <Scene
      intro={
        <p>
          Coding three species as 0, 1 and 2 would force equal steps between them. Instead, one
          species is the <em>reference</em>, and each of the others gets its own column of 0s and
          1s. Change the reference.
        </p>
      }
      picture={
        <Captioned>
          <Frame plot={plot} />
          {value && (
            <ResultTable
              title="The dummy variables of each species"
              headings={["", "Intercept", ...value.others, "Fit"]}
              rows={[
                ...value.rows.map(({ columns }, k) => [
                  species[k] ?? "",
                  ...columns,
                  meansOf(value)[k] ?? null,
                ]),
                ["Coefficient", ...value.estimates, ""],
              ]}
              marked={[species.length]}
            />
          )}
        </Captioned>
      }
      controls={
        <Choices
          label="Reference"
          value={referenceOf(document)}
          choices={species.map((name) => [name, name])}
          onChange={(level) => store.change({ references: [{ column: "species", level }] })}
        />
      }
      readouts={
        value && [
          ["Intercept", `${formatNumber(value.estimates[0])} mm`],
          ["R²", formatShare(value.summary.rSquared, 3)],
          ["F", formatNumber(value.summary.fStatistic)],
        ]
      }
      notice={
        value && (
          <p>
            The intercept is the {value.reference} mean, and each other coefficient is a step from
            it. The coefficients change with the reference, but the fit does not. Nor does{" "}
            <var>F</var> = <N value={value.summary.fStatistic} digits={4} />, which tests whether
            both steps are zero: that is one-way analysis of variance, or ANOVA.
          </p>
        )
      }
    />
  );
}
