// <regression-explorer>. It touches nothing outside itself: no address bar, history or storage.
// This file is all that a page loads until the element is scrolled to.
import { browsersNeeded } from "../text/browsers";
import type { ElementDocument, RefusalDetail, RegressionExplorerElement } from "./element-types.js";
import type { Wishes } from "./embedded-document";
import type { Session } from "./session";
import { isSupported } from "./support";

const sources = ["link", "src", "data", "example"] as const;
const settings = ["formula", "view", "lesson"] as const;

const styles = isSupported ? new CSSStyleSheet() : undefined;
styles?.replaceSync(`
  :host { display: grid; grid-template-columns: minmax(0, 1fr); min-width: 0; max-width: 100% }
  :host([hidden]) { display: none }
  .notice { all: initial; padding: 1em; color: inherit; font: 15px/1.4 system-ui, sans-serif }
  .notice:empty { height: var(--window-height, 420px) }
`);

export class RegressionExplorer extends HTMLElement implements RegressionExplorerElement {
  static readonly observedAttributes = [...sources, ...settings, "panels", "allow"];
  /** The page that links open, for an element with no `address` attribute. */
  static address = "";

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #watcher = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.#arrive(),
    { rootMargin: "200px" },
  );
  #session?: Session;
  #unmount?: () => void;
  /** What the host has asked for that is not yet shown. */
  #wishes?: Wishes;
  #hasArrived = false;
  #turn = 0;

  /** The full page brings a session of its own, and sets no attributes. */
  constructor(session?: Session) {
    super();
    this.#session = session;
    if (styles) this.#root.adoptedStyleSheets = [styles];
    // A script may have set the property before the element was defined, which hides the accessor.
    if (Object.hasOwn(this, "document")) {
      const { document: early } = this;
      Reflect.deleteProperty(this, "document");
      queueMicrotask(() => (this.document = early));
    }
  }

  get document(): ElementDocument | undefined {
    const shown = this.#session?.store.document.peek();
    return this.#wishes?.document ?? (shown && { ...shown });
  }

  set document(document: ElementDocument | undefined) {
    this.#wish(document ? { document } : this.#attributeWishes());
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (value === before) return;
    if (sources.some((source) => source === name)) this.#wish(this.#attributeWishes());
    else if (name === "panels" || name === "allow") this.#wish({ ...this.#wishes });
    else this.#wish({ ...this.#wishes, [name]: value });
  }

  connectedCallback(): void {
    if (!isSupported) {
      this.#notify(browsersNeeded);
    } else if (this.#session) {
      this.#unmount = this.#session.mount(this.#root);
      this.#arrive();
    } else {
      this.#notify("");
      this.#watcher.observe(this);
    }
  }

  disconnectedCallback(): void {
    this.#watcher.disconnect();
    this.#hasArrived = false;
    this.#turn++;
    this.#close();
  }

  #attributeWishes(): Wishes {
    const entries = [...sources, ...settings].map((name) => [name, this.getAttribute(name)]);
    return { ...Object.fromEntries(entries), reopens: true };
  }

  #wish(wishes: Wishes): void {
    this.#wishes = wishes;
    if (this.#hasArrived) this.#load();
  }

  #arrive(): void {
    this.#watcher.disconnect();
    this.#hasArrived = true;
    if (this.#wishes || !this.#session) this.#load();
  }

  async #load(): Promise<void> {
    const turn = ++this.#turn;
    try {
      const { EmbeddedSession, readWishes } = await import("./embedded-session");
      if (turn !== this.#turn) return;
      const lists = { panels: this.getAttribute("panels"), allow: this.getAttribute("allow") };
      const current = this.#session?.store.document.peek();
      const [document, embedding] = await readWishes(this.#wishes ?? {}, lists, current);
      if (turn !== this.#turn) return;
      this.#wishes = undefined;
      const given = this.getAttribute("address");
      const address = given ? new URL(given, this.baseURI).href : RegressionExplorer.address;
      this.#session ??= new EmbeddedSession(document, { address });
      this.#session.store.embed(document, embedding);
      this.#unmount ??= this.#session.mount(this.#root);
    } catch (error) {
      if (turn !== this.#turn) return;
      const { kind = "load", message } = error as Partial<RefusalDetail> & Error;
      this.#close();
      this.#notify(`Regression Explorer cannot show this. ${message}`);
      this.dispatchEvent(new CustomEvent("refusal", { detail: { kind, message }, bubbles: true }));
    }
  }

  #close(): void {
    this.#unmount?.();
    this.#unmount = undefined;
  }

  #notify(textContent: string): void {
    const notice = Object.assign(document.createElement("p"), { className: "notice", textContent });
    notice.setAttribute("role", "alert");
    this.#root.replaceChildren(notice);
  }
}

customElements.define("regression-explorer", RegressionExplorer);
