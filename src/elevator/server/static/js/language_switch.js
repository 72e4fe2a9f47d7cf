import { switchLanguage } from "./lib/language.js";

for (const button of document.querySelectorAll("button[lang]")) {
  button.addEventListener("click", () => switchLanguage(button.getAttribute("lang") ?? ""));
}
