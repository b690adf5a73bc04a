import type { ReactNode } from 'react';
import type { FrameName } from '../slots/props';
import { SideLayout } from '../ui/side-layout';
import { Slot } from './slot';

/** The page is the frame's sibling, not its child, so it neither waits for it nor fails with it. */
export function Framed({ frame, children }: { frame: FrameName; children: ReactNode }): ReactNode {
  const side = <Slot name={`frame.${frame}`} props={{}} pending={<div />} />;
  return <SideLayout side={side}>{children}</SideLayout>;
}
