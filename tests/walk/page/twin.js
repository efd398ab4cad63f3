// A second explorer, in a frame, that has seen nothing but the document that it is given.
import { settle } from "./watching.js";

/** Gives a function that shows a document with new views and a new worker, for as long as `use` runs. */
export async function startTwin() {
  const frame = document.createElement("iframe");
  frame.style.cssText = "position: fixed; inset: 0; width: 100vw; height: 100vh; border: 0";
  frame.style.visibility = "hidden";
  document.body.append(frame);
  const { contentWindow: inner, contentDocument: page } = frame;
  page.body.style.margin = "0";
  page.head.append(
    Object.assign(page.createElement("script"), { type: "module", src: "element.js" }),
  );
  await inner.customElements.whenDefined("regression-explorer");

  return async (shown, use) => {
    const element = page.createElement("regression-explorer");
    element.setAttribute("panels", "all,simulate");
    element.style.setProperty("--window-height", "100vh");
    element.document = inner.structuredClone(shown);
    page.body.append(element);
    await settle(element);
    // The last explorer to leave a page ends its worker.
    return use(element).finally(() => element.remove());
  };
}
