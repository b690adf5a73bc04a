import { Link } from '@workation/shared/host';
import type { ComponentProps, ReactNode } from 'react';
import { type ButtonLook, buttonClass } from './button';

export function LinkButton(props: ButtonLook & ComponentProps<typeof Link>): ReactNode {
  const { variant, size, block, className, ...rest } = props;
  return <Link className={buttonClass({ variant, size, block }, className)} {...rest} />;
}
