import type { PageController } from "../controller";
import { t } from "../i18n";
import { type Children, LinkRow } from "./basics";
import { Select } from "./forms";

const PAPERS: Record<string, string> = { "": t("Automatic"), a4: "A4", letter: t("Letter") };

export function PaperChoice({ page }: { page: PageController }) {
  const choose = (paper: string) => page.saveSetting("paper", paper);
  return <Select label={t("Paper")} options={PAPERS} value={page.storage.get("paper")} onChange={choose} />;
}

/** A list gives its parameter once for each item, and null leaves the parameter out. */
export type Query = Record<string, string | number | string[] | null>;

export function PrintLink(props: { page: PageController; path: string; query?: Query } & Children) {
  const { page, path, query, children } = props;
  const pairs = Object.entries({ ...query, paper: page.storage.get("paper") || null }).flatMap(
    ([name, value]) => [value ?? []].flat().map((each) => [name, String(each)]),
  );
  return (
    <LinkRow href={`${path}?${new URLSearchParams(pairs)}`} target="_blank">
      {children}
    </LinkRow>
  );
}

/** It opens beside the page, because an app on an iPhone's home screen has no way back from a file. */
export function DownloadLink(props: { href: string; class?: string } & Children) {
  return <a {...props} download="" target="_blank" rel="noopener" />;
}

/** `path` is the table's or the scorepad's, and the children are further rows. */
export function Downloads({ page, path, children }: { page: PageController; path: string } & Children) {
  return (
    <>
      <div class="rows">
        <PaperChoice page={page} />
        <PrintLink page={page} path={`/api/${path}/sheet.pdf`}>
          {t("Print the score sheet")}
        </PrintLink>
        {children}
      </div>
      <div class="buttons">
        {["csv", "xlsx", "json"].map((kind) => (
          <DownloadLink class="button" href={`/api/${path}/sheet.${kind}`}>
            {kind.toUpperCase()}
          </DownloadLink>
        ))}
      </div>
    </>
  );
}
