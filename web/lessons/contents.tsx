import { useStore } from "../views/store";
import { chapters, lessons } from "./catalogue";
import { LessonSnippet } from "./lesson-snippet";
import { useHeading } from "./use-heading";

/** The list of lessons. `unknown` is an id that was asked for in vain. */
export function Contents({ unknown }: { unknown?: string }) {
  const store = useStore();
  return (
    <main class="contents">
      {unknown !== undefined && (
        <p class="message problem" role="alert">
          There is no lesson called “{unknown.slice(0, 40)}”. Choose one below.
        </p>
      )}
      <p ref={useHeading<HTMLParagraphElement>()} tabIndex={-1} class="lead">
        Each takes about five minutes: a question, something to move, and what to notice.
      </p>
      {chapters.map((chapter) => (
        <section>
          <h2>{chapter.title}</h2>
          <ul>
            {chapter.lessons.map((lesson) => (
              <li>
                <button
                  type="button"
                  onClick={() => store.show({ lesson: lesson.id, step: undefined })}
                >
                  <span class="number">{lessons.indexOf(lesson) + 1}</span>
                  <b>{lesson.title}</b> <span class="hint">{lesson.about}</span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
      <LessonSnippet />
    </main>
  );
}
