import type { Settings } from "./document";

/** The `lesson` that stands for the list of them. */
export const contentsPage = "all";

/** A lesson's address says nothing of the work that lies under it. */
export const lessonLink = ({ lesson = contentsPage, step }: Settings): string =>
  `lesson=${encodeURIComponent(lesson)}${step ? `&step=${step}` : ""}`;
