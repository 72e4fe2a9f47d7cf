// The members' link and the organisers'.

import type { Role } from "../shared/api/types";
import { t } from "../shared/i18n";
import { Button, ButtonRow } from "../shared/ui/basics";
import { Panel } from "../shared/ui/dialog";
import { LoopbackNote, ShareLink } from "../shared/ui/share";
import type { GroupProps } from "./controller";

export function SharePanel({ page, group }: GroupProps) {
  const { value: links, problem } = page.links("member");
  return (
    <Panel page={page} title={t("Share the group")}>
      <div class="invitation">
        <p>{t("This is the members’ link. Whoever opens it can see the results, play, and add games.")}</p>
        <ShareLink link={links?.seat} label={t("The members’ link")} problem={problem} />
        <LoopbackNote page={page} links={links} />
      </div>
      {group.role === "organiser" && (
        <div class="rows">
          <ButtonRow onClick={() => page.openPanel({ replace: "member" })}>
            {t("Replace this link")}
          </ButtonRow>
          <ButtonRow onClick={() => page.openPanel("organisers")}>{t("The organisers’ link")}</ButtonRow>
        </div>
      )}
    </Panel>
  );
}

export function OrganisersPanel({ page }: GroupProps) {
  const { value: links, problem } = page.links("organiser");
  return (
    <Panel page={page} title={t("The organisers’ link")}>
      <div class="invitation">
        <p class="warning">
          {t("Keep this link private: whoever opens it can correct, remove and delete, as you can.")}
        </p>
        <ShareLink link={links?.seat} label={t("Your private link")} problem={problem} />
      </div>
      <div class="rows">
        <ButtonRow onClick={() => page.openPanel({ replace: "organiser" })}>
          {t("Replace this link")}
        </ButtonRow>
      </div>
    </Panel>
  );
}

export function ReplacePanel({ page, replace: role }: GroupProps & { replace: Role }) {
  return (
    <Panel page={page} title={t("Replace this link")}>
      <p>
        {role === "member"
          ? t("Every member is shut out until you send them the new link. Organisers stay in.")
          : t(
              "Everybody else who has the organisers’ link is shut out until you send them a new one. Members stay in.",
            )}
      </p>
      <Button look="danger" onClick={() => page.replaceLink(role)}>
        {t("Replace")}
      </Button>
    </Panel>
  );
}
