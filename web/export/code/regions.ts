// The regions of several responses, at the rows that the Predict view's code has left.
import type { Script, Writer } from "./script";

const applies = (script: Script) =>
  ["manova_tables", "new_rows"].every((name) => script.leaves(name));

const about = "The regions for all the responses together, and their shadows on each axis.";

export const regions: Writer = {
  r(script) {
    if (!applies(script)) return;
    script.say(about);
    script.add(
      "m <- ncol(residual_covariance)",
      "df_error <- df.residual(joint)",
      `t_squared <- m * df_error / (df_error - m + 1) * qf(${script.document.level}, m, df_error - m + 1)`,
      "leverage <- (predict(model, new_rows, se.fit = TRUE)$se.fit / sigma(model))^2",
      "centres <- predict(joint, new_rows)",
      "conf_margins <- sqrt(t_squared * outer(leverage, diag(residual_covariance)))",
      "pred_margins <- sqrt(t_squared * outer(1 + leverage, diag(residual_covariance)))",
      "print(list(centres = centres, conf_margins = conf_margins, pred_margins = pred_margins))",
    );
  },

  async python(script) {
    if (!applies(script)) return;
    const { offset } = await script.pythonFormula();
    script.say(about);
    script.add(
      "m = len(residual_covariance)",
      `t_squared = m * df_error / (df_error - m + 1) * stats.f.ppf(${script.document.level}, m, df_error - m + 1)`,
      "shares = patsy.dmatrix(term_design.design_info, new_rows) @ np.linalg.pinv(root * term_design)",
      "leverage = np.sum(shares ** 2, axis=1)",
      `centres = shares @ (root * responses)${offset ? ` + np.asarray(${offset("new_rows")})[:, None]` : ""}`,
      "conf_margins = np.sqrt(t_squared * np.outer(leverage, np.diag(residual_covariance)))",
      "pred_margins = np.sqrt(t_squared * np.outer(1 + leverage, np.diag(residual_covariance)))",
      "print(centres, conf_margins, pred_margins, sep='\\n')",
    );
  },
};
