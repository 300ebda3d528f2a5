// Rights: in words, and as the fields that give them. Warehouses and owners are chosen from those that the data has.

import * as api from "../../scripts/api.js";
import { fill, h } from "../../scripts/dom.js";
import { fieldView } from "../../scripts/layout.js";
import { t } from "../../scripts/words.js";

const ROLES = ["customer", "operator", "supervisor", "admin"];

/** Null while the data cannot be read, which must not keep anyone from being disabled or narrowed. */
export const knownCodes = () => api.get("people/codes").catch(() => null);

export function rightsText({ role, warehouses, owner }) {
  if (role === "admin") return t("role.admin");
  const where = warehouses ? warehouses.join(", ") || t("people.no_warehouse") : t("scope.all");
  return [t(`role.${role}`), owner, where].filter(Boolean).join(" · ");
}

export function unknownCodesView(rights, codes) {
  if (!rights || rights.role === "admin" || !Object.keys(codes?.warehouses ?? {}).length) return null;
  const missing = (known, held) => held.filter((code) => code && !Object.hasOwn(known, code));
  const unknown = [...missing(codes.warehouses, rights.warehouses ?? []), ...missing(codes.owners, [rights.owner])];
  return unknown.length > 0 && h("p.unknown", t("people.unknown_codes", { codes: unknown.join(", ") }));
}

/** Returns the fields, and `read`, which gives their values or throws what is missing. */
export function accessFields(codes, held = { role: "operator", warehouses: null, owner: null }) {
  const choices = (known, kept) => Object.entries({ ...Object.fromEntries(kept.map((code) => [code, ""])), ...known });
  const named = (code, name) => (name ? `${code} · ${name}` : code);
  const role = h(
    "select",
    ROLES.map((value) => h("option", { value, selected: value === held.role }, t(`role.${value}`))),
  );
  const everywhere = h("input", { type: "checkbox", checked: !held.warehouses });
  const places = choices(codes?.warehouses, held.warehouses ?? []).map(([value, name]) =>
    h(
      "label.tick",
      h("input", { type: "checkbox", value, checked: held.warehouses?.includes(value) ?? false }),
      named(value, name),
    ),
  );
  const owners = choices(codes?.owners, held.owner ? [held.owner] : []);
  const noOwner = h("option", { value: "" });
  const owner = h(
    "select",
    noOwner,
    owners.map(([value, name]) => h("option", { value, selected: value === held.owner }, named(value, name))),
  );
  const roleField = fieldView(t("people.role"), role, " ");
  const ownerField = fieldView(t("people.owner"), owner, !owners.length && t(codes ? "people.no_owners" : "error.503"));
  const placeField = h(
    "fieldset.access-codes",
    h("legend", t("people.warehouses")),
    h("label.tick", everywhere, t("scope.all")),
    places,
  );

  const adapt = () => {
    const [isAdmin, isCustomer] = [role.value === "admin", role.value === "customer"];
    fill(roleField.lastChild, t(`people.about_${role.value}`));
    fill(noOwner, t(isCustomer ? "people.choose_owner" : "people.any_owner"));
    owner.required = isCustomer;
    ownerField.hidden = isAdmin || !(isCustomer || owners.length);
    placeField.hidden = isAdmin || !places.length;
    for (const place of places) place.hidden = everywhere.checked;
  };
  role.onchange = everywhere.onchange = adapt;
  adapt();

  function read() {
    if (role.value === "admin") return { role: role.value };
    const ticked = places.map((place) => place.firstChild).filter((box) => box.checked);
    if (!everywhere.checked && !ticked.length) throw new Error(t("people.choose_warehouse"));
    return {
      role: role.value,
      warehouses: everywhere.checked ? null : ticked.map((box) => box.value),
      owner: owner.value || null,
    };
  }
  return { fields: [roleField, ownerField, placeField], read };
}
