// A store and its views, inside one element's shadow root.

import { render } from "preact";
import type { ExplorerDocument } from "../document/document";
import { keepFocusIn } from "../views/access/keep-focus";
import { onDemand } from "../views/controls";
import { Explorer, handlePaste, handleUndoKeys } from "../views/shell/explorer";
import { type Host, Store, StoreContext, useStore } from "../views/store";
import { addStyles, styles } from "../views/styles";
import "./old-trees";

// A view that loads on demand may bring its own sheet.
addStyles(
  import.meta.glob(["../{plots,views}/**/*.css", "!**/*.lazy.css"], {
    query: "?inline",
    import: "default",
    eager: true,
  }),
);

const Lessons = onDemand(async () => (await import("../lessons/lessons")).Lessons);

const Shown = () => (useStore().document.value.lesson === undefined ? <Explorer /> : <Lessons />);

export class Session {
  readonly store: Store;
  /** The host's rules cannot select it, and it inherits nothing from them. */
  protected readonly enclosure = Object.assign(document.createElement("div"), {
    className: "enclosure",
    lang: "en",
  });

  constructor(first: ExplorerDocument, host: Host) {
    this.store = new Store(first, host);
    keepFocusIn(this.enclosure);
  }

  /** Acts on pastes and undo keys in `target`, which can be a whole page that is the explorer's. */
  takeInputFrom(target: HTMLElement): void {
    const { store } = this;
    const isShown = () => store.document.peek().lesson === undefined;
    target.addEventListener("paste", (event) => isShown() && handlePaste(store, event));
    target.addEventListener("keydown", (event) => isShown() && handleUndoKeys(store, event));
  }

  /** Shows the explorer until the returned function is called. */
  mount(root: ShadowRoot): () => void {
    const { store, enclosure } = this;
    const { adoptedStyleSheets: own } = root;
    if (!own.includes(styles)) root.adoptedStyleSheets = [...own, styles];
    root.replaceChildren(enclosure);
    const stop = store.start();
    render(
      <StoreContext.Provider value={store}>
        <Shown />
      </StoreContext.Provider>,
      enclosure,
    );
    return () => {
      render(null, enclosure);
      enclosure.remove();
      stop();
    };
  }
}
