import type { ComponentProps, ReactNode } from 'react';
import styles from './button.module.css';

export interface ButtonLook {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  size?: 'small' | 'medium' | 'large';
  /** As wide as its container. */
  block?: boolean;
}

/** The classes that make any element, such as a download link, look like a button. */
export function buttonClass(
  { variant = 'primary', size = 'medium', block }: ButtonLook = {},
  extra?: string,
): string {
  return [styles.button, styles[variant], styles[size], block && styles.block, extra]
    .filter(Boolean)
    .join(' ');
}

interface ButtonProps extends ButtonLook, ComponentProps<'button'> {
  /** Shows a spinner and ignores presses, without losing focus as `disabled` would. */
  busy?: boolean;
}

export function Button(props: ButtonProps): ReactNode {
  const { variant, size, block, busy, className, onClick, ...rest } = props;
  return (
    <button
      type="button"
      className={buttonClass({ variant, size, block }, className)}
      aria-busy={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    />
  );
}
