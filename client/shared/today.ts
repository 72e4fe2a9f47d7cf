/** The device's own date, as in 2027-01-31. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function daysBefore(day: string, days: number) {
  return new Date(Date.parse(day) - days * 86_400_000).toISOString().slice(0, 10);
}
