// What this browser remembers. With storage blocked, it lasts as long as the page.

const DEFAULTS = {
  name: "",
  rules: /** @type {unknown} */ ("classic"),
  sound: true,
  oneTap: false,
  fourColours: false,
  theme: "auto",
  paper: "",
  /** Seat tokens by table code, the latest table last. */
  tables: /** @type {Record<string, string[]>} */ ({}),
  /** Scorepads by code, the latest last. */
  pads: /** @type {Record<string, KeptPad>} */ ({}),
  /** The token and name of each group, by its code. */
  groups: /** @type {Record<string, {token: string, name: string}>} */ ({}),
  padNames: /** @type {string[]} */ ([]),
};

/**
 * @typedef {object} KeptPad
 * @property {string | null} token The pen.
 * @property {import("../types.js").Command[]} outbox Written here, and not yet stored.
 * @property {Record<string, number>} typed Numbers that are not written yet.
 */

/** @typedef {typeof DEFAULTS} Memory */

/** @type {Partial<Memory>} */
const unsaved = {};

/**
 * @template {keyof Memory} K
 * @param {K} key
 * @returns {Memory[K]}
 */
export function recall(key) {
  try {
    return unsaved[key] ?? JSON.parse(localStorage.getItem(`elevator.${key}`) ?? "null") ?? DEFAULTS[key];
  } catch {
    return DEFAULTS[key];
  }
}

/**
 * @template {keyof Memory} K
 * @param {K} key
 * @param {Memory[K]} value
 * @returns {boolean} Whether it will outlast the page.
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`elevator.${key}`, JSON.stringify(value));
    return true;
  } catch {
    unsaved[key] = value;
    return false;
  }
}

/** @param {string} code */
export function tokensAt(code) {
  return recall("tables")[code] ?? [];
}

/**
 * @param {string} code
 * @param {string[]} tokens None forgets the table.
 */
export function keepTokens(code, tokens) {
  const { [code]: _replaced, ...others } = recall("tables");
  return remember("tables", tokens.length ? { ...others, [code]: [...new Set(tokens)] } : others);
}

/**
 * @param {string} code
 * @returns {KeptPad}
 */
export function keptPad(code) {
  return recall("pads")[code] ?? { token: null, outbox: [], typed: {} };
}

/**
 * @param {string} code
 * @param {Partial<KeptPad>} changes
 */
export function keepPad(code, changes) {
  const { [code]: _replaced, ...others } = recall("pads");
  return remember("pads", { ...others, [code]: { ...keptPad(code), ...changes } });
}

/**
 * @param {"tables" | "pads" | "groups"} kind
 * @param {string} code
 */
export function forget(kind, code) {
  const { [code]: _forgotten, ...others } = recall(kind);
  remember(kind, /** @type {any} */ (others));
}

/** The token that a private link carries. */
export function linkedToken() {
  return location.hash.match(/^#seat=([\w-]+)$/)?.[1];
}

/** @param {import("../types.js").Admitted} seat Keeps it, or where the browser cannot, puts it in the address. */
export function addressOf({ code, token }) {
  return keepTokens(code, [token]) ? `/t/${code}` : `/t/${code}#seat=${token}`;
}
