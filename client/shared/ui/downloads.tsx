import type { PageController } from "../controller";
import { t } from "../i18n";
import { HAS_SERVER } from "../venue";
import { Button, type Children, Help, LinkRow } from "./basics";
import { Select } from "./forms";
import { saveFile } from "./save_file";

const PAPERS: Record<string, string> = { "": t("Automatic"), a4: "A4", letter: t("Letter") };

export function PaperChoice({ page }: { page: PageController }) {
  if (!HAS_SERVER) return null;
  const choose = (paper: string) => page.saveSetting("paper", paper);
  return <Select label={t("Paper")} options={PAPERS} value={page.storage.get("paper")} onChange={choose} />;
}

/** A list gives its parameter once for each item, and null leaves the parameter out. */
export type Query = Record<string, string | number | string[] | null>;

export function PrintLink(props: { page: PageController; path: string; query?: Query } & Children) {
  const { page, path, query, children } = props;
  if (!HAS_SERVER) return null;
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

/** A file that the services make. `path` is as a transport takes it. */
export function FileLink({ page, path, children }: { page: PageController; path: string } & Children) {
  const save = () => page.attempt(async () => saveFile(await page.transport.request<File>(path)));
  if (!HAS_SERVER) return <Button onClick={save}>{children}</Button>;
  return (
    <DownloadLink class="button" href={`/api/${path}`}>
      {children}
    </DownloadLink>
  );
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
          <FileLink page={page} path={`${path}/sheet.${kind}`}>
            {kind.toUpperCase()}
          </FileLink>
        ))}
      </div>
      {!HAS_SERVER && <Help>{t("For a PDF, or to add this to a group, open the file on a server.")}</Help>}
    </>
  );
}
