// The ways to a term's meaning: pointing at it, tapping it, Enter on its table, and one button.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { onDemand } from "../controls";

const TermTip = onDemand(async () => (await import("./explanations")).TermTip);
const GlossaryDialog = onDemand(async () => (await import("./explanations")).GlossaryDialog);

/** In milliseconds: long enough to cross a term without opening it, or to reach its tip. */
const patience = 300;

/** It serves every `Term` of the explorer that it is in. */
export function Glossary() {
  const button = useRef<HTMLButtonElement>(null);
  const [term, setTerm] = useState<HTMLElement | null>();
  const [scope, setScope] = useState<HTMLElement | null>();
  const explorer = () => button.current?.closest<HTMLElement>(".explorer");
  useLayoutEffect(() => {
    const controller = new AbortController();
    const options = { signal: controller.signal };
    let timer: number;
    function follow(event: Event) {
      const target = event.target as HTMLElement;
      clearTimeout(timer);
      if (target.closest(".term-tip")) return;
      const show = () =>
        setTerm(event.type === "pointerleave" ? null : target.closest<HTMLElement>(".glossed"));
      if (event.type === "click") show();
      else if ((event as PointerEvent).pointerType === "mouse")
        timer = window.setTimeout(show, patience);
    }
    for (const type of ["pointerover", "pointerleave", "click"])
      explorer()?.addEventListener(type, follow, options);
    explorer()?.addEventListener(
      "keydown",
      (event) => {
        const target = event.target as HTMLElement;
        if (
          event.key !== "Enter" ||
          !target.matches(".scrolls") ||
          !target.querySelector(".glossed")
        )
          return;
        event.preventDefault();
        setScope(target);
      },
      options,
    );
    return () => controller.abort();
  }, []);
  return (
    <div class="glossary">
      <button ref={button} type="button" class="link" onClick={() => setScope(explorer())}>
        Glossary
      </button>
      {term && <TermTip term={term} onClose={() => setTerm(null)} />}
      {scope && <GlossaryDialog scope={scope} onClose={() => setScope(null)} />}
    </div>
  );
}
