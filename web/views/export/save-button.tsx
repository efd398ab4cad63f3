import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { asRefusal } from "../store";

/** In milliseconds: long enough for the browser to have started on the file. */
const addressLife = 60_000;

/** Makes a file when it is pressed, and downloads it. */
export function SaveButton(props: {
  name: string;
  make: () => Blob | Promise<Blob>;
  children: ComponentChildren;
}) {
  const working = useSignal(false);
  const problem = useSignal("");
  async function save() {
    working.value = true;
    problem.value = "";
    try {
      const href = URL.createObjectURL(await props.make());
      Object.assign(document.createElement("a"), { href, download: props.name }).click();
      setTimeout(() => URL.revokeObjectURL(href), addressLife);
    } catch (error) {
      problem.value = asRefusal(error).message;
    }
    working.value = false;
  }
  return (
    <>
      <button type="button" disabled={working} onClick={save}>
        {props.children}
      </button>
      {problem.value && (
        <p class="message problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
