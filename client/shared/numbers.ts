/** The numbers from 0 up to, but not including, `length`. */
export function range(length: number) {
  return Array.from({ length }, (_, n) => n);
}

export function sum(counts: (number | null)[]) {
  return counts.reduce<number>((total, count) => total + (count ?? 0), 0);
}

/** Text that is not a whole number is returned as typed, so that the server's refusal can quote it. */
export function parseNumber(typed: string) {
  const text = typed.trim().replace("−", "-");
  return /^[-+]?\d+$/.test(text) ? Number(text) : text || null;
}

export function parseNumbers(typed: string) {
  return typed
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(parseNumber);
}
