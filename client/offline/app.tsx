// The offline app: the server's own pages, over services in a worker.

import { render } from "preact";
import type { Files } from "../offline_worker/messages";
import { unreachablePage } from "../shared/fallback";
import { t } from "../shared/i18n";
import { browserAddress, byId } from "../shared/mount";
import { browserStorage } from "../shared/preferences";
import { Problem } from "../shared/ui/basics";
import { pageUrl } from "../shared/venue";
import { Installation } from "./installation";
import { followLinks } from "./links";
import { ServerStatus, StandInOffer, WayBackOffer } from "./notices";
import { showPage } from "./pages";
import { Services } from "./services";
import { StandIns } from "./stand_ins";
import { Readiness, Stopped } from "./status";
import { WayBack } from "./way_back";

/** What `server/site.py` tells the page. */
export interface Site extends Omit<Files, "site"> {
  version: string;
  scope: string;
  worker: string;
  /** Each language's document. */
  languages: Record<string, string>;
}

export class App {
  #storage = browserStorage();
  #installation: Installation;
  #services: Services;
  #standIns = new StandIns(() => this.#hasStrong);
  #wayBack: WayBack | null = null;
  #shown = newPage();

  constructor(site: Site) {
    const changed = () => this.#changed();
    this.#installation = new Installation(site, changed);
    this.#services = new Services(site.worker, { ...site, site: new URL(".", location.href).href }, changed);
  }

  start() {
    addEventListener("popstate", () => location.search !== this.#shown.query && this.#show());
    const touched = () => {
      this.#shown.mayReload = false;
    };
    for (const type of ["pointerdown", "keydown", "click"])
      addEventListener(type, touched, { capture: true });
    addEventListener("online", () => this.#installation.check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#installation.check());
    followLinks(
      (url) => this.#open(url),
      () => this.#downloadFailed(),
    );
    this.#show();
  }

  /** Until the kept files have been checked, the strong bots are taken to be among them. */
  get #hasStrong() {
    return this.#services.downloaded || ["unknown", "kept"].includes(this.#installation.state);
  }

  get #isBetweenGames() {
    return !this.#wayBack && !this.#storage.get("unfinished") && !this.#storage.get("lastPad")?.round;
  }

  #open(url: string) {
    history.pushState(null, "", url);
    this.#show();
    scrollTo(0, 0);
  }

  #show() {
    this.#shown.leaving.abort();
    const shown = newPage();
    this.#shown = shown;
    this.#standIns.table = null;
    const missed = unreachablePage(location);
    if (missed) this.#wayBack ??= new WayBack(missed, () => this.#changed());
    const { signal: left } = shown.leaving;
    shown.name = showPage(location.search.slice(1), {
      transport: this.#services.transport(left, (table) => {
        this.#standIns.table = table;
        this.#changed();
      }),
      storage: this.#storage,
      address: browserAddress((path) => this.#open(pageUrl(path))),
      playableLevel: (level) => this.#standIns.playable(level),
      playingLevel: (level) => this.#standIns.playing(level) ?? level,
      left,
      reload: () => this.#show(),
    });
    shown.mayReload = shown.name === "home" && this.#isBetweenGames;
    // Chromium puts off a change of version if the old one is sent a message meanwhile, so the check is first.
    if (shown.name === "home" || this.#installation.state === "unknown")
      this.#installation.check().then(() => void (shown.mayReload && this.#installation.update()));
    this.#changed();
  }

  #downloadFailed() {
    this.#shown.problem = t("That part of the app has not been downloaded yet. Connect, and try again.");
    this.#changed();
  }

  #changed() {
    const installation = this.#installation;
    if (installation.isOutdated && this.#shown.mayReload) {
      this.#shown.mayReload = false;
      location.reload();
    }
    // Keeping the app waits for the worker's downloads, so that nothing is downloaded twice.
    if (installation.state === "missing" && this.#services.downloaded) installation.keep();
    this.#services.assignBots(this.#standIns.byLevel);
    render(this.#notice(), byId("trouble"));
    if (this.#shown.name !== "home") return;
    render(<Readiness services={this.#services} installation={installation} />, byId("readiness"));
    render(this.#wayBack && <ServerStatus wayBack={this.#wayBack} />, byId("server-status"));
  }

  /** Only the most pressing one is shown. */
  #notice() {
    const { stopped, progress, storageProblem } = this.#services;
    if (stopped) return <Stopped hasStarted={progress === 1} />;
    const problem = storageProblem || this.#shown.problem;
    if (problem) return <Problem text={problem} />;
    const level = this.#standIns.awaited;
    if (level) {
      const agree = () => {
        this.#standIns.agree(level);
        this.#changed();
      };
      return <StandInOffer level={level} standIn={this.#standIns.playable(level)} agree={agree} />;
    }
    const wayBack = this.#wayBack;
    const isOffered = wayBack?.isOpen && !wayBack.isDeclined && this.#shown.name !== "home";
    return isOffered ? <WayBackOffer wayBack={wayBack} /> : null;
  }
}

function newPage() {
  return {
    name: "",
    query: location.search,
    leaving: new AbortController(),
    problem: "",
    /** A new version reloads only a home page that is between games, and that nobody has touched. */
    mayReload: false,
  };
}
