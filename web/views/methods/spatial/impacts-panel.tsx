import { formatNumber } from "../../../text/numbers";
import { Hideable } from "../../presenting/hiding";
import { ResultTable } from "../../result-table";
import { useStore } from "../../store";
import { useAnswer } from "../../use-answer";
import { Words } from "../../words";
import type { PanelProps } from "../panels";

/** In a lag model a change spreads to the neighbours and back, so a coefficient is not its effect. */
export function ImpactsPanel({ report, request }: PanelProps) {
  const { digits } = useStore().document.value;
  const { value: impacts = [] } = useAnswer(request, (ask) => ask.model.impacts());
  const first = impacts.find(({ total }) => total !== null);
  if (!first) return null;
  const response = { name: report.structure.response.text };
  const change = (value: number | null) => ({
    figure: `${formatNumber(Math.abs(value ?? 0), digits)} ${(value ?? 0) < 0 ? "lower" : "higher"}`,
  });
  return (
    <section class="impacts" aria-label="Impacts">
      <ResultTable
        title="Impacts"
        captioned
        headings={[
          "Term",
          ["Direct", "The mean change at a place when the term is 1 higher there alone"],
          ["Indirect", "The change at all the other places together"],
          ["Total", "The change at each place when the term is 1 higher everywhere"],
        ]}
        rows={impacts.map(({ term, direct, indirect, total }) => [
          { term },
          direct,
          indirect,
          total,
        ])}
      />
      <Hideable part="sentences">
        <p>
          <Words
            sentence={[
              "Each place’s ",
              response,
              " is its own terms plus rho times its neighbours’ mean, so a difference spreads. Where ",
              { name: first.term },
              " is 1 higher at one place, ",
              response,
              " there averages ",
              change(first.direct),
              ". Where it is 1 higher everywhere, ",
              response,
              " averages ",
              change(first.total),
              ". The plots hold the neighbours’ mean at its average.",
            ]}
          />
        </p>
      </Hideable>
    </section>
  );
}
