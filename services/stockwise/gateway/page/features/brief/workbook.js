// Downloads all the sheets of a result as one file.

import * as api from "../../scripts/api.js";
import { acting, h, icon, problemLine } from "../../scripts/dom.js";
import { language, t } from "../../scripts/words.js";

export function workbookButton(tool, values, lang = language) {
  const problem = problemLine();
  const path = `tools/${encodeURIComponent(tool)}/export`;
  const onclick = acting(problem, () => api.download(path, values, { "Accept-Language": lang }));
  return h("div.workbook", h("button.small.primary", { onclick }, icon("download"), t("brief.workbook")), problem);
}
