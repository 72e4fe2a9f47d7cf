interface Catalogue {
  /** Each message's translation, with one entry for each plural form. */
  messages: Record<string, string[]>;
  /** The plural form of each count from 0, as digits. Larger counts take the last one. */
  plurals: string;
}

// The server puts the messages that a page needs into the page. Unit tests have no page, and run in English.
const embedded = globalThis.document?.getElementById("catalogue")?.textContent;
const { messages, plurals }: Catalogue = embedded ? JSON.parse(embedded) : { messages: {}, plurals: "101" };

export const LANGUAGE = globalThis.document?.documentElement.lang ?? "en";

// Dates and lists differ from country to country within a language.
const REGIONAL = globalThis.document && navigator.languages.find((each) => each.startsWith(`${LANGUAGE}-`));

const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

type Values = Record<string, string | number>;

/** Translates a message, which must be a string literal so that `make messages` finds it. */
export function t(message: string, values: Values = {}) {
  return fill(messages[message]?.[0] ?? message, values);
}

/** Translates a message that depends on the count `{n}`. */
export function tn(one: string, many: string, n: number) {
  const form = Number(plurals[n] ?? plurals.at(-1));
  return fill((messages[one] ?? [one, many])[form], { n });
}

export function listOf(names: string[]) {
  return new Intl.ListFormat(REGIONAL ?? LANGUAGE).format(names.map(isolated));
}

/** Writes a negative number with a real minus sign. */
export function formatPoints(points: number) {
  return String(points).replace("-", "−");
}

export function formatGain(points: number) {
  return points > 0 ? `+${points}` : formatPoints(points);
}

export function formatTenths(points: number) {
  return points.toLocaleString(LANGUAGE, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

export function formatPercent(share: number) {
  return new Intl.NumberFormat(LANGUAGE, { style: "percent" }).format(share);
}

/** Takes a day as in 2027-01-31. */
export function formatDate(day: string) {
  return new Date(day).toLocaleDateString(REGIONAL ?? LANGUAGE, { dateStyle: "medium", timeZone: "UTC" });
}

/** Takes seconds since 1970. */
export function formatSpan(from: number, until = from) {
  const format = new Intl.DateTimeFormat(REGIONAL ?? LANGUAGE, { dateStyle: "medium", timeStyle: "short" });
  return format.formatRange(from * 1000, until * 1000);
}

function fill(template: string, values: Values) {
  return template.replace(/\{(\w+)\}/g, (_, name) => isolated(String(values[name])));
}

/** Keeps a Hebrew or Arabic name from reordering the sentence around it. */
function isolated(text: string) {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}
