import { pendingApprovalsView } from "../../scripts/pending-approvals.js";

export const screens = [
  { name: "approvals", icon: "shield", order: 30, roles: ["supervisor", "admin"], view: pendingApprovalsView },
];
