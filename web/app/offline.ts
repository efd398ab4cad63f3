// Has the browser keep a release's files, so that the page opens with no network.
import type { Store } from "../views/store";

/** In milliseconds after the page last had work in hand. */
const lull = 1500;

/** The files are fetched only once the first fit is on screen, so that they never delay it. */
export function keepForOffline({ answers }: Store): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  async function register() {
    stop();
    await navigator.serviceWorker.register("./sw.js");
  }
  const stop = answers.awaited.subscribe((count) => {
    clearTimeout(timer);
    // A private window or a plain http host has no service workers, and works online as ever.
    if (count === 0) timer = setTimeout(() => register().catch(() => {}), lull);
  });
}
