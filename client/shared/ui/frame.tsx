import type { ComponentChildren } from "preact";
import type { PageController } from "../controller";
import { t } from "../i18n";
import { pageUrl } from "../venue";
import { type Children, classes, Icon, Problem } from "./basics";

interface FrameProps extends Children {
  page: PageController;
  /** The class names that the style sheets know this screen by. */
  name: string;
  tools?: ComponentChildren;
  topBar?: ComponentChildren;
  /** It stays up for as long as it is given, in place of the flash. */
  warning?: string | false;
}

/** A scrolling screen, under the masthead. */
export function Frame({ page: { flash }, name, tools, topBar, warning, children }: FrameProps) {
  const toast = warning ? { text: warning, isProblem: true } : flash;
  return (
    <div key={name} class={`page ${name}`}>
      <header class="masthead dark">
        <a class="wordmark" href={pageUrl("/")}>
          <Icon name="lift" />
          Elevator
        </a>
        {tools}
      </header>
      {topBar}
      <main class="column">{children}</main>
      <div class="toast" role="status">
        {toast && <p class={classes(toast.isProblem && "problem")}>{toast.text}</p>}
      </div>
    </div>
  );
}

export function Loading({ lost = false }) {
  return (
    <p class="waiting" role="status">
      <Icon name="lift" />
      {lost ? t("Reconnecting…") : t("Going up…")}
    </p>
  );
}

/** Stands in for a screen that the server would not give. */
export function Unavailable({ page, reason, children }: { page: PageController; reason: string } & Children) {
  return (
    <Frame page={page} name="unavailable">
      <Problem text={reason} />
      {children}
    </Frame>
  );
}
