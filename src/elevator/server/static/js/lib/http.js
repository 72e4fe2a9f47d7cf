import { t } from "./i18n.js";

/** The server said no, or, with the code "unreachable", said nothing. */
export class Refused extends Error {
  /** @param {import("../types.js").Reason} reason */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }

  /** Whether the same request may well succeed in a moment. */
  get passing() {
    return /^(unreachable$|unavailable$|too_many_)/.test(this.code);
  }
}

/**
 * A GET, or with a body a POST. Rejects with `Refused`, and with nothing else.
 * @param {string} path
 * @param {{body?: unknown, token?: string | null}} [options]
 * @returns {Promise<any>}
 */
export async function api(path, { body, token } = {}) {
  const unreachable = { code: "unreachable", message: t("The server cannot be reached. Check the network.") };
  let reason = unreachable;
  try {
    const response = await fetch(`/api/${path}`, {
      method: body ? "POST" : "GET",
      body: body instanceof Blob ? body : body ? JSON.stringify(body) : null,
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      signal: AbortSignal.timeout(body instanceof Blob ? 60000 : 8000),
    });
    const reply = await response.json();
    if (response.ok) return reply;
    if (reply.code) reason = reply;
  } catch {
    // No network, or a proxy's own error page.
  }
  throw new Refused(reason);
}

/** `randomUUID` is missing on plain http. */
export function newId() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** @param {unknown} error */
export function messageOf(error) {
  if (error instanceof Refused) return error.message;
  throw error;
}
