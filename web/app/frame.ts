// index.html inside a course page. It reads its address, and writes neither that nor to storage.
import { RegressionExplorer } from "./element";

const lists = ["panels", "allow"];
/** In milliseconds: a view is empty for a moment while it loads, and the host need not follow. */
const settlingTime = 120;

const query = new URLSearchParams(location.search);

/** A course system may also open an embed in a window of its own. */
export const isEmbedded = parent !== window || lists.some((list) => query.has(list));

function reportHeight(element: HTMLElement): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function report() {
    const height = Math.ceil(element.getBoundingClientRect().height);
    // A height is no secret, so it goes to a host of any origin.
    if (height > 0) parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }
  new ResizeObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(report, settlingTime);
  }).observe(element);
}

export function startFrame(): void {
  const element = new RegressionExplorer();
  element.className = "framed";
  element.setAttribute("address", location.href.replace(/[?#].*/, ""));
  for (const [list, names] of query) {
    if (lists.includes(list)) element.setAttribute(list, names);
  }
  const follow = () => element.setAttribute("link", location.hash.slice(1));
  follow();
  addEventListener("hashchange", follow);

  // Plots are sized to the frame as it was first given. Were they to follow it, a host that follows
  // the reports would make both grow without end.
  const sizer = new ResizeObserver(() => {
    if (innerHeight === 0) return;
    element.style.setProperty("--window-height", `${innerHeight}px`);
    sizer.disconnect();
  });
  sizer.observe(element);
  const loaded = new AbortController();
  for (const type of ["fit", "refusal", "lesson"]) {
    const start = () => {
      loaded.abort();
      reportHeight(element);
    };
    element.addEventListener(type, start, { signal: loaded.signal });
  }
  document.body.replaceChildren(element);
}
