// What a user does, each as a function of the page and the number of rows.
const labelled = (page, selector, text) =>
  page.locator(selector).getByText(text, { exact: true }).first();

export const press = (text) => (page) => labelled(page, "button", text).click();

export const showView = (title) => (page) => page.locator("[role=tab]", { hasText: title }).click();

export const tick = (column) => (page) => labelled(page, ".predictors label", column).click();

export const typeFormula = (formula) => (page) => page.locator("#formula").fill(formula);

export const inTurn =
  (...actions) =>
  async (...input) => {
    for (const action of actions) await action(...input);
  };

/** Waits for data on its way in, and accepts it if the reader has something to say. */
export const accept = async (page) => {
  const [opened, asks] = [".fitted-equation:has-text('predicted y')", "dialog .primary:enabled"];
  await page.locator(`${opened}, dialog:has(.notices) .primary:enabled`).first().waitFor();
  if (await page.locator(asks).count()) await page.locator(asks).click();
};

/** The Open dialog must be open. */
export const chooseFile = (path) => async (page) => {
  await page.locator("input[type=file]").setInputFiles(path);
  await accept(page);
};

export const openFile = (path) => inTurn(press("Open…"), chooseFile(path));
