// What stands in the explorer's place while its document names a lesson. The reader's own work
// stays in that document, untouched.

import { contentsPage } from "../document/lesson-link";
import { onDemand } from "../views/controls";
import { useStore } from "../views/store";
import { addStyles } from "../views/styles";
import { type Lesson, lessons, stepsOf } from "./catalogue";
import { Contents } from "./contents";
import { Walk } from "./walk";

addStyles(import.meta.glob("./**/*.css", { query: "?inline", import: "default", eager: true }));

const walkThrough = (lesson: Lesson) =>
  onDemand<object>(async () => {
    const steps = await stepsOf(lesson);
    return () => <Walk lesson={lesson} steps={steps} />;
  });

const pages = new Map(lessons.map((lesson) => [lesson.id, walkThrough(lesson)]));

export function Lessons() {
  const store = useStore();
  const { lesson: id = contentsPage, projector } = store.document.value;
  const Page = pages.get(id);
  const title = lessons.find((lesson) => lesson.id === id)?.title;
  return (
    <div class="explorer lesson" data-projector={projector || undefined}>
      <header>
        <h1>{title ?? "Lessons"}</h1>
        <span class="spacer" />
        {store.hasPanel("toolbar") && (
          <>
            {Page && (
              <button
                type="button"
                class="quiet"
                onClick={() => store.show({ lesson: contentsPage, step: undefined })}
              >
                All lessons
              </button>
            )}
            <button
              type="button"
              class="quiet"
              onClick={() => store.show({ lesson: undefined, step: undefined })}
            >
              Explorer
            </button>
          </>
        )}
      </header>
      {Page ? <Page /> : <Contents unknown={id === contentsPage ? undefined : id} />}
    </div>
  );
}
