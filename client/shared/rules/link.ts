// Rules travel in the fragment of a link, so a link works without anything stored on the server.

import type { RulesSource } from "../api/types";
import type { Address } from "../controller";
import type { NamedRules } from "../storage";

const DRAFT = "draft&";

export function rulesFragment(rules: RulesSource) {
  return new URLSearchParams({ rules: JSON.stringify(rules) }).toString();
}

/** Keeps a form's rules in the address, so that they outlast a reload and Back. */
export function saveDraft(address: Address, rules: RulesSource) {
  address.replaceFragment(DRAFT + rulesFragment(rules));
}

/** Whether the address carries this page's own draft, and not rules that somebody shared. */
export function holdsDraft(address: Address) {
  return address.fragment().startsWith(DRAFT);
}

/** The rules that the page's address carries, if any. A link that was cut short is "damaged". */
export function linkedRules(address: Address): NamedRules | "damaged" | null {
  if (!address.fragment()) return null;
  const fields = new URLSearchParams(address.fragment());
  try {
    const rules = JSON.parse(fields.get("rules") ?? "");
    const name = fields.get("name") ?? "";
    return {
      name,
      rules: typeof rules === "string" ? rules : { ...rules, preset: rules.preset ?? "classic" },
    };
  } catch {
    return "damaged";
  }
}
