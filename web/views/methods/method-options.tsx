import { changedFitting, type Method, methods } from "../../document/fitting";
import { outlineFor } from "../../document/method-formula";
import { formulaOf } from "../../document/model-edits";
import { hasCbind } from "../../document/responses";
import { methodWords } from "../../text/methods";
import type { Picking } from "../model/picking";
import { AddResponse } from "../responses/response-list";
import { useStore } from "../store";
import { optionsOf, useListings, withMethod } from "./listings";
import { optionFields } from "./option-fields";

const families = [...new Set(methods.map((method) => methodWords[method].family))];

/** The choice of method, and the options that it takes. */
export function MethodOptions(picking: Picking) {
  const store = useStore();
  const { fitting } = store.document.value;
  const listings = useListings();
  const current = fitting.method ?? "ols";
  const options = optionsOf(current, listings);
  function choose(method: Method) {
    const { outline, columns } = picking;
    const [before, after] = [outline, outlineFor(method, outline, columns)].map(formulaOf);
    store.change({
      // Loess and kernels have degrees of their own.
      fitting: withMethod(changedFitting(fitting, { degree: undefined }), method, listings),
      ...(after !== before && { formula: after }),
    });
  }
  return (
    <>
      <label class="field">
        <span>Method</span>
        <select value={current} onChange={(event) => choose(event.currentTarget.value as Method)}>
          {families.map((family) => (
            <optgroup label={family}>
              {methods
                .filter((method) => methodWords[method].family === family)
                .map((method) => (
                  <option value={method}>{methodWords[method].name}</option>
                ))}
            </optgroup>
          ))}
        </select>
      </label>
      {current !== "ols" && <p class="hint">{methodWords[current].about}</p>}
      {optionFields.map(
        ([option, Field]) => options.includes(option) && <Field key={option} {...picking} />,
      )}
      {!hasCbind(picking.outline.response.text) && <AddResponse {...picking} />}
    </>
  );
}
