import type { ExplorerDocument } from "../../document/document";
import { statisticsIn } from "../../document/typed-moments";
import type { Ask } from "../../engine/client";
import { type Language, listIn, matrixIn, numbersIn, quoted } from "./language";
import { writeMoments } from "./moments";
import { Script } from "./script";
import { methodWriters, sectionWriters } from "./writers";

/** With no rows to fit, the estimates and their covariance are written out. */
async function writeEstimates(script: Script): Promise<void> {
  const { language, ask } = script;
  const [coefficients, offers] = await Promise.all([ask.model.coefficients(), ask.model.offers()]);
  const terms = listIn(
    language,
    coefficients.map(({ term }) => quoted(term)),
  );
  const column = (key: "estimate" | "stdError") =>
    numbersIn(
      language,
      coefficients.map((row) => row[key]),
    );
  const [estimates, errors] = [column("estimate"), column("stdError")];
  const covariance = offers.includes("covariance") && matrixIn(language, await ask.model.vcov());
  script.say(`${script.document.formula} came without its rows, so it cannot be fitted again.`);
  script.add(
    language === "r"
      ? `estimates <- cbind(estimate = ${estimates},\n    std_error = ${errors})\nrownames(estimates) <- ${terms}`
      : `estimates = pd.DataFrame({"estimate": ${estimates},\n    "std_error": ${errors}},\n    index=${terms})`,
    covariance && `covariance ${language === "r" ? "<-" : "="} ${covariance}`,
    "print(estimates)",
  );
}

/** A script that reproduces the document's fit, and what its views are set up to show. */
export async function writeScript(
  language: Language,
  document: ExplorerDocument,
  askOf: (document: ExplorerDocument) => Ask,
): Promise<Blob> {
  const script = new Script(language, document, askOf, methodWriters);
  if (document.moments) {
    writeMoments(script, statisticsIn(document.moments));
    return script.file();
  }
  if (!(await script.ask.model.offers()).includes("rows")) {
    await writeEstimates(script);
    return script.file();
  }
  await script.fit();
  for (const section of sectionWriters) {
    if (script.hasModel) await section[language](script);
  }
  return script.file();
}
