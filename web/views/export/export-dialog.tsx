import { statisticsIn } from "../../document/typed-moments";
import type { Ask } from "../../engine/client";
import type { Language } from "../../export/code/language";
import { writeScript } from "../../export/code/write";
import { coefficientResults, statisticResults } from "../../export/coefficients";
import { askOf } from "../ask-of";
import { Modal } from "../controls";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";
import { dataFile } from "./files";
import { PlotExport } from "./plot-export";
import { ReportExport } from "./report-export";
import { SaveButton } from "./save-button";
import { TableExport } from "./table-export";

async function exportedModel({ model }: Ask) {
  const offers = await model.offers();
  const tables = [statisticResults(await model.summary())];
  if (offers.includes("coefficients"))
    tables.unshift(coefficientResults(await model.coefficients(), await model.structure()));
  return { tables, hasRows: offers.includes("rows") };
}

const scripts: [Language, name: string, label: string][] = [
  ["r", "model.R", "Save an R script"],
  ["python", "model.py", "Save a Python script"],
];

export function ExportDialog({ onClose }: { onClose: () => void }) {
  const store = useStore();
  const document = store.document.value;
  const { moments } = document;
  const { value: fit, error } = useAnswer("model", async (ask) => {
    if (!moments) return exportedModel(ask);
    await ask.core.fitMoments(statisticsIn(moments));
    return { tables: [], hasRows: false };
  });
  const showsResults = store.shows("numbers") && store.shows("fit");
  const hasData = !moments && (fit?.hasRows || (error && store.overview.value.value?.rowCount));
  const withFit = Boolean(fit) && showsResults;
  return (
    <Modal title="Export" onClose={onClose}>
      {error ? (
        <p class="message problem">There is no fit to export. {error.message}</p>
      ) : (
        <PlotExport />
      )}
      <TableExport ofModel={store.shows("numbers") && fit ? fit.tables : []} />
      {fit && <ReportExport hasRows={fit.hasRows} />}
      {Boolean(hasData || withFit) && (
        <section class="export" aria-label="Data and code">
          <h3>Data and code</h3>
          <div class="buttons">
            {Boolean(hasData) && (
              <SaveButton
                name={withFit ? "fitted.csv" : "data.csv"}
                make={() => dataFile(document, askOf(document), withFit)}
              >
                Save the data{withFit && " with fitted values"}
              </SaveButton>
            )}
            {withFit &&
              scripts.map(([language, name, label]) => (
                <SaveButton name={name} make={() => writeScript(language, document, askOf)}>
                  {label}
                </SaveButton>
              ))}
          </div>
        </section>
      )}
      {!showsResults && <p class="hint">What this link hides is left out.</p>}
    </Modal>
  );
}
