// The app is one document, because Python takes seconds to start. Its pages wait in templates.

import { start as games } from "../games/start";
import { start as home } from "../home/start";
import { start as newScorepad } from "../new_scorepad/start";
import { start as ourRules } from "../our_rules/start";
import { start as puzzles } from "../puzzles/start";
import { start as replay } from "../replay/start";
import { start as scorepad } from "../scorepad/start";
import { byId, type Host } from "../shared/mount";
import { start as table } from "../table/start";

/** By template. A pattern's groups become the page's data. */
const PAGES: Record<string, [RegExp, (host: Host) => void]> = {
  table: [/^\/t\/(?<table>\w+)$/, table],
  replay: [/^\/t\/(?<table>\w+)\/games\/(?<game>\d+)$/, replay],
  scorepad: [/^\/p\/(?<pad>\w+)$/, scorepad],
  new_scorepad: [/^\/pad$/, newScorepad],
  our_rules: [/^\/our-rules$/, ourRules],
  puzzles: [/^\/puzzles$/, puzzles],
  games: [/^\/games$/, games],
};

/** Returns the template's name. A path that is no other page's is the home page's. */
export function showPage(path: string, host: Host) {
  const preset = path.match(/^\/rules(?:\?preset=([\w-]+))?$/);
  const rules = preset && document.querySelector(`template[id^="rules ${preset[1] ?? ""}"]`);
  const name = rules?.id ?? Object.keys(PAGES).find((each) => PAGES[each][0].test(path)) ?? "home";
  const template = document.querySelector(`template[id="${name}"]`) as HTMLTemplateElement;
  for (const style of document.querySelectorAll<HTMLLinkElement>("link[data-bundle]"))
    style.media = style.dataset.bundle === template.dataset.bundle ? "all" : "not all";
  document.title = template.title;
  byId("page").replaceChildren(template.content.cloneNode(true));
  if (name === "home") home(host);
  if (name in PAGES) {
    const [pattern, start] = PAGES[name];
    Object.assign(byId("app").dataset, path.match(pattern)?.groups);
    start(host);
  }
  return name;
}
