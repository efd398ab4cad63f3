import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { asRefusal } from "../../engine/refusal";
import { CopyButton } from "../controls";

/** In milliseconds: long enough for the browser to have started on the file. */
const addressLife = 60_000;

/** In bytes. A clipboard or a text box is slow with more. */
const largestCopied = 20e6;

/** A frame may not be allowed to download, and is not told. This is the file by another way. */
async function wayOut(file: Blob, name: string): Promise<ComponentChildren> {
  if (file.type === "image/png") {
    const src = await new Promise<string>((resolve) => {
      const reader = new FileReader();
      reader.onload = () => resolve(String(reader.result));
      reader.readAsDataURL(file);
    });
    return (
      <>
        Right-click or hold this picture, to save or copy it.
        <img src={src} alt="The plot" />
      </>
    );
  }
  if (file.size > largestCopied) return "Open the explorer in a tab of its own.";
  const text = await file.text();
  return (
    <>
      <CopyButton class="small" text={() => text}>
        Copy its text
      </CopyButton>{" "}
      and save that as {name}.
    </>
  );
}

/** Makes a file when it is pressed, and downloads it. */
export function SaveButton(props: {
  name: string;
  make: () => Blob | Promise<Blob>;
  children: ComponentChildren;
}) {
  const working = useSignal(false);
  const problem = useSignal("");
  const other = useSignal<ComponentChildren>(null);
  async function save() {
    // A disabled button would lose the focus.
    if (working.value) return;
    working.value = true;
    problem.value = "";
    try {
      const file = await props.make();
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement("a"), { href, download: props.name }).click();
      setTimeout(() => URL.revokeObjectURL(href), addressLife);
      if (window.parent !== window) other.value = await wayOut(file, props.name);
    } catch (error) {
      problem.value = asRefusal(error).message;
    }
    working.value = false;
  }
  return (
    <>
      <button type="button" aria-disabled={working} onClick={save}>
        {props.children}
      </button>
      {other.value && (
        <div class="hint way-out">No download? This page may not allow one. {other.value}</div>
      )}
      {problem.value && (
        <p class="message problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
