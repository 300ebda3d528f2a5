// A lock's row in the ledger leads to its approval.

import { t } from "../../scripts/words.js";

const APPROVAL_ID = /^[0-9a-f]{24}$/;

/** What `tableView` takes as `drill`, or nothing for a table with no such row. */
export function approvalOpener({ fields = [], rows }, me) {
  const ids = rows.map((row) => row[fields.indexOf("locked_change")] && row[fields.indexOf("reference_no")]);
  if (!["supervisor", "admin"].includes(me.role) || !ids.some((id) => APPROVAL_ID.test(id))) return null;
  return (place) =>
    APPROVAL_ID.test(ids[place]) && { label: t("approvals.open"), open: () => (location.hash = `approvals=${ids[place]}`) };
}
