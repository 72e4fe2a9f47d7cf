// The offline app: the server's own pages, over services in a worker.

import "./offline.css";
import { render } from "preact";
import { guardAgainstDoubleTaps } from "../shared/double_tap";
import { LANGUAGE } from "../shared/i18n";
import { browserAddress, byId } from "../shared/mount";
import { browserStorage, chosenLanguage } from "../shared/preferences";
import { pageUrl } from "../shared/venue";
import { Installation } from "./installation";
import { showPage } from "./pages";
import { Services } from "./services";
import { Readiness, Trouble } from "./status";

const SITE = JSON.parse(document.documentElement.dataset.offline ?? "");

/** The server's page that was out of reach, if `offline_cache` has sent its visitor here. */
function unreachablePage() {
  const path = location.search.match(/^\?\/unreachable(\/.*)/)?.[1];
  return path && location.origin + path + location.hash;
}

function offerTheServer(page: string) {
  byId("unreachable").hidden = false;
  byId<HTMLAnchorElement>("retry").href = page;
}

function run() {
  const storage = browserStorage();
  const installation = new Installation(SITE.scope, draw);
  const services = new Services(SITE.worker, { ...SITE, site: new URL(".", location.href).href }, draw);
  let shown = { query: "", leaving: new AbortController() };
  let isKeeping = false;

  function draw() {
    const readiness = byId("readiness");
    if (readiness) render(<Readiness services={services} installation={installation} />, readiness);
    render(<Trouble services={services} />, byId("trouble"));
    // Keeping the app waits for the worker's downloads, so that nothing is downloaded twice.
    if (services.downloaded && !isKeeping) {
      isKeeping = true;
      installation.keep();
    }
  }

  function playableLevel(level: string) {
    return level === "strong" && !services.downloaded && installation.state !== "kept" ? "regular" : level;
  }

  function show() {
    shown.leaving.abort();
    shown = { query: location.search, leaving: new AbortController() };
    const { signal: left } = shown.leaving;
    const address = browserAddress((path) => open(pageUrl(path)));
    const path = location.search.slice(1);
    const page = showPage(path, {
      transport: services.transport(left),
      storage,
      address,
      playableLevel,
      left,
      reload: show,
    });
    const missed = unreachablePage();
    if (missed) offerTheServer(missed);
    const isBetweenGames = page === "home" && !storage.get("unfinished") && !storage.get("lastPad")?.round;
    if (isBetweenGames) installation.update();
    draw();
  }

  function open(url: string) {
    history.pushState(null, "", url);
    show();
    scrollTo(0, 0);
  }

  guardAgainstDoubleTaps();
  addEventListener("popstate", () => location.search !== shown.query && show());
  addEventListener("click", (click) => {
    const href = (click.target as Element).closest("a")?.getAttribute("href");
    if (!href?.startsWith("?") || click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    open(href);
  });
  show();
}

const language = chosenLanguage(Object.keys(SITE.languages)) ?? LANGUAGE;
const missed = unreachablePage();
const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
// Whoever reloads wants the page that they asked for.
if (missed && navigation?.type === "reload") location.replace(missed);
else if (language === LANGUAGE) run();
else location.replace(SITE.languages[language] + location.search + location.hash);
