// The lessons, in teaching order. Links name them by id, so an id may not change.
import type { Step } from "./step";

export interface Lesson {
  id: string;
  title: string;
  about: string;
}

const lesson = (id: string, title: string, about: string): Lesson => ({ id, title, about });

export const chapters: readonly { title: string; lessons: readonly Lesson[] }[] = [
  {
    title: "One predictor",
    lessons: [
      lesson("least-squares", "Least squares", "Guess a line, and see what makes one the best."),
      lesson("correlation", "Correlation", "Guess r, build it from rectangles, and fool it."),
      lesson("galton", "Regression to the mean", "Why tall parents have less tall children."),
      lesson("sampling", "Samples and intervals", "How far a fitted line strays from the truth."),
    ],
  },
  {
    title: "Checking a fit",
    lessons: [
      lesson("assumptions", "Breaking the assumptions", "Which results suffer, and which survive."),
      lesson("influence", "Influential points", "When one row can move the whole line."),
      lesson("curves", "Curves", "Bend the fit, without chasing the noise."),
    ],
  },
  {
    title: "Several predictors",
    lessons: [
      lesson("plane", "The regression plane", "What “holding the other fixed” means."),
      lesson("groups", "Groups", "Dummy variables, ANOVA and ANCOVA as one model."),
      lesson("multicollinearity", "Multicollinearity", "A plane that wobbles on a ridge."),
      lesson("confounding", "Cause and confounding", "One scatterplot, and three stories."),
      lesson("building", "Building a model", "From a purpose to a model that you can defend."),
    ],
  },
  {
    title: "The mathematics underneath",
    lessons: [
      lesson("geometry", "The geometry of least squares", "A fit is a projection."),
      lesson("normal", "The multivariate normal", "Where straight regression lines come from."),
    ],
  },
];

export const lessons = chapters.flatMap((chapter) => chapter.lessons);

const contents = import.meta.glob<readonly Step[]>("./content/*/lesson.tsx", { import: "steps" });

export const stepsOf = async ({ id }: Lesson): Promise<readonly Step[]> =>
  (await contents[`./content/${id}/lesson.tsx`]?.()) ?? [];
