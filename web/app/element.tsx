// <regression-explorer>. It touches nothing outside itself: no address bar, history or storage.
import { render } from "preact";
import { type ExplorerDocument, exampleDocument } from "../document/document";
import { Explorer, handlePaste, handleUndoKeys } from "../views/shell/explorer";
import { type Host, Store, StoreContext } from "../views/store";

const styles = new CSSStyleSheet();
styles.replaceSync(
  Object.values(
    import.meta.glob<string>("../{plots,views}/**/*.css", {
      query: "?inline",
      import: "default",
      eager: true,
    }),
  ).join("\n"),
);

export class RegressionExplorer extends HTMLElement {
  readonly store: Store;
  readonly #root = this.attachShadow({ mode: "open" });
  #stop?: () => void;

  constructor(document: ExplorerDocument = exampleDocument(), host?: Host) {
    super();
    this.store = new Store(document, host ?? { address: location.href.replace(/#.*/, "") });
    this.#root.adoptedStyleSheets = [styles];
    this.takeInputFrom(this);
  }

  /** Acts on pastes and undo keys in `target`, which can be a whole page that is the explorer's. */
  takeInputFrom(target: HTMLElement): void {
    target.addEventListener("paste", (event) => handlePaste(this.store, event));
    target.addEventListener("keydown", (event) => handleUndoKeys(this.store, event));
  }

  connectedCallback(): void {
    this.#stop = this.store.start();
    render(
      <StoreContext.Provider value={this.store}>
        <Explorer />
      </StoreContext.Provider>,
      this.#root,
    );
  }

  disconnectedCallback(): void {
    render(null, this.#root);
    this.#stop?.();
  }
}

customElements.define("regression-explorer", RegressionExplorer);
