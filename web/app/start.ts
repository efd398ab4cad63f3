// The script of index.html.
import { isEmbedded, startFrame } from "./frame";
import { startPage } from "./page";
import { isSupported } from "./support";

if (isSupported) {
  document.querySelector(".unstarted")?.remove();
  if (isEmbedded) startFrame();
  else startPage();
}
