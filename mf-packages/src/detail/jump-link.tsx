import type { ComponentProps, ReactNode } from 'react';

/** The reviews are an extension, so until they have loaded there is only the room kept for them. */
const STAND_INS: Partial<Record<string, string>> = { reviews: 'extensions' };

export function jumpTo(id: string): void {
  const target = document.getElementById(id) ?? document.getElementById(STAND_INS[id] ?? id);
  target?.focus({ preventScroll: true });
  target?.scrollIntoView();
}

/** A link within the page that adds nothing to the history, so that Back still leaves the page. */
export function JumpLink({ to, ...rest }: ComponentProps<'a'> & { to: string }): ReactNode {
  return (
    <a
      {...rest}
      href={`#${to}`}
      onClick={(event) => {
        event.preventDefault();
        jumpTo(to);
      }}
    />
  );
}
