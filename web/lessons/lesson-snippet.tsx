import { useState } from "preact/hooks";
import { Choose, CopyButton } from "../views/controls";
import { iframeSnippet } from "../views/embed/snippets";
import { PublishedAddress, usePublishedAddress } from "../views/share/published-address";
import { lessons } from "./catalogue";

/** The HTML that puts one lesson, with no way out of it, in a course page. */
export function LessonSnippet() {
  const [id, setId] = useState<string>(lessons[0]?.id ?? "");
  const snippet = iframeSnippet({
    address: usePublishedAddress(),
    link: `lesson=${id}`,
    embedding: { panels: ["plot"], allow: [] },
    title: `${lessons.find((lesson) => lesson.id === id)?.title} · Regression Explorer`,
    height: 700,
  });
  return (
    <details class="lesson-snippet">
      <summary>Put a lesson in a course page</summary>
      <div class="stacked">
        <Choose
          label="Lesson"
          value={id}
          choices={lessons.map((lesson) => [lesson.id, lesson.title])}
          onChange={setId}
        />
        <PublishedAddress />
        <textarea class="to-copy" aria-label="HTML" rows={4} readOnly value={snippet} />
        <div>
          <CopyButton class="primary" text={() => snippet}>
            Copy HTML
          </CopyButton>
        </div>
      </div>
    </details>
  );
}
