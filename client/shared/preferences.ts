// Where a browser keeps its owner's choices.

import { DeviceStorage } from "./storage";

/** The event on `window` that makes the page apply the stored theme and suit colours again. */
export const LOOK_CHANGED = "lookchange";

export function browserStorage() {
  // Where storage is blocked, even naming `localStorage` throws, so it is named only inside the calls.
  return new DeviceStorage({
    getItem: (key) => localStorage.getItem(key),
    setItem: (key, value) => localStorage.setItem(key, value),
  });
}

export function switchLanguage(language: string) {
  // biome-ignore lint/suspicious/noDocumentCookie: The Cookie Store API needs https.
  document.cookie = `lang=${language}; path=/; max-age=31536000; samesite=lax`;
  location.reload();
}
