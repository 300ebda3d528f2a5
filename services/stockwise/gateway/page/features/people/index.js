import { h } from "../../scripts/dom.js";
import { accountsView } from "./accounts.js";
import { ownPasswordButton } from "./own-password.js";
import { tokensView } from "./tokens.js";

export const admin = [
  { name: "people", order: 20, view: ({ me }) => h("div.stack.people", accountsView(me), tokensView()) },
];

export const account = [{ view: ownPasswordButton }];
