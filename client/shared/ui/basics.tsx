// The small elements that every screen is made of.

import type { ComponentChildren, ComponentProps } from "preact";
import { pageUrl } from "../venue";

export interface Children {
  children?: ComponentChildren;
}

/** Joins the class names that apply, as in `classes("slot", isRaised && "raised")`. */
export function classes(...names: unknown[]) {
  return names.filter(Boolean).join(" ") || undefined;
}

/** Shows a symbol of the page's sprite, `templates/sprite.svg`. */
export function Icon({ name }: { name: string }) {
  return (
    <svg class="icon" aria-hidden="true">
      <use href={`#i-${name}`} />
    </svg>
  );
}

/** Text for screen readers, which is not shown. */
export function Spoken({ children }: Children) {
  return <span class="spoken">{children}</span>;
}

export function Help({ children }: Children) {
  return <p class="hint">{children}</p>;
}

export function Problem({ text }: { text: string | undefined }) {
  if (!text) return null;
  return (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}

export function Section({ title, children }: { title: string } & Children) {
  return (
    <section class="panel">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

type ButtonProps = ComponentProps<"button">;

/** `look` holds further class names, such as "primary small". */
export function Button({ look, ...rest }: { look?: string } & ButtonProps) {
  return <button type="button" class={classes("button", look)} {...rest} />;
}

export function IconButton({ icon, label, ...rest }: { icon: string; label: string } & ButtonProps) {
  return (
    <button type="button" class="tool" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

export function ButtonRow({ children, onClick }: { onClick: () => void } & Children) {
  return (
    <button type="button" class="row" onClick={onClick}>
      {children}
      <Icon name="next" />
    </button>
  );
}

/** `note` is a smaller second line. */
export function LinkRow(props: { href: string; target?: string; note?: string | false } & Children) {
  const { href, target, note, children } = props;
  return (
    <a class="row" href={pageUrl(href)} target={target}>
      {note ? (
        <span>
          {children}
          <small>{note}</small>
        </span>
      ) : (
        children
      )}
      <Icon name="next" />
    </a>
  );
}
