// What this browser remembers. With storage blocked, it lasts as long as the page.

const DEFAULTS = {
  name: "",
  rules: /** @type {unknown} */ ("classic"),
  sound: true,
  oneTap: false,
  fourColours: false,
  theme: "auto",
  /** Seat tokens by table code, the latest table last. */
  tables: /** @type {Record<string, string[]>} */ ({}),
};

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
