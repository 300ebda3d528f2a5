// The controls that the wizard's steps share.

import { h } from "../../scripts/dom.js";

export const input = (properties) => h("input", { autocomplete: "off", spellcheck: false, ...properties });

export const secretInput = () => input({ type: "password", autocomplete: "new-password" });

export const select = (values, name, { chosen, ...properties } = {}) =>
  h("select", properties, values.map((value) => h("option", { value, selected: value === chosen }, name(value))));

export const wordsIn = ({ value }) => value.split(/[,，、]/).map((word) => word.trim()).filter(Boolean);

/** The values of those controls that have one. */
export const filledIn = (controls) =>
  Object.fromEntries(Object.entries(controls).map(([name, { value }]) => [name, value.trim()]).filter(([, value]) => value));
