// A drawn figure as a file that needs no style sheet.

import { errand } from "../read/errand";
import type { Write } from "./png-writer";
import PngWriter from "./png-writer?worker&inline";

const svgNamespace = "http://www.w3.org/2000/svg";

/** What plots.css sets on shapes and text. */
const presentation =
  `fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linejoin
  opacity paint-order font-size font-weight`.split(/\s+/);

function element(name: string, attributes: Record<string, string | number>): SVGElement {
  const made = document.createElementNS(svgNamespace, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  return made;
}

/** A copy with its computed style as attributes, where that differs from what it inherits. */
function standalone(node: Node, inherited?: CSSStyleDeclaration): Node {
  if (!(node instanceof Element)) return node.cloneNode();
  const style = getComputedStyle(node);
  const own = Array.from(node.attributes).filter(
    ({ name }) => !/^(class|style|aria-.*)$/.test(name),
  );
  const copy = element(
    node.localName === "svg" ? "g" : node.localName,
    Object.fromEntries(own.map(({ name, value }) => [name, value])),
  );
  for (const property of presentation) {
    const value = style.getPropertyValue(property);
    const usual = property === "opacity" ? "1" : inherited?.getPropertyValue(property);
    if (value !== usual) copy.setAttribute(property, value);
  }
  copy.append(...Array.from(node.childNodes, (child) => standalone(child, style)));
  return copy;
}

/** `figure` is the element that a `Figure` or `SurfaceFigure` renders. Its canvases become images. */
export function svgElementOf(figure: HTMLElement): SVGElement {
  const { clientWidth: width, clientHeight: height } = figure;
  const picture = element("svg", {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    "font-family": getComputedStyle(figure).fontFamily,
  });
  const title = element("title", {});
  title.textContent = figure.getAttribute("aria-label");
  picture.append(title, element("rect", { width, height, fill: "#fff" }));
  for (const layer of figure.querySelectorAll(":scope > :is(svg, canvas)")) {
    picture.append(
      layer instanceof HTMLCanvasElement
        ? element("image", { width, height, href: layer.toDataURL() })
        : standalone(layer),
    );
  }
  return picture;
}

export const svgOf = (figure: HTMLElement): Blob =>
  new Blob([new XMLSerializer().serializeToString(svgElementOf(figure))], {
    type: "image/svg+xml",
  });

/** Sharp across a printed page. */
const pngWidth = 2000;

export async function pngOf(figure: HTMLElement): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svgOf(figure));
  try {
    await image.decode();
    const canvas = new OffscreenCanvas(
      pngWidth,
      Math.round((pngWidth * image.height) / image.width),
    );
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await errand<Write>(PngWriter, canvas.transferToImageBitmap());
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
