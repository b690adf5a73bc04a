import { useExtensions } from '@workation/shared/host';
import type { ReactNode } from 'react';
import type { SlotName, SlotProps } from '../slots/props';

interface SlotElementProps<Name extends SlotName> {
  /** Write it as a literal, which is how the build learns that this remote offers it. */
  name: Name;
  props: SlotProps[Name];
  /** Keeps room for an extension while it loads. */
  pending?: ReactNode;
  /** Stands in for an extension that failed, or, with no `retry`, for there being none. */
  fallback?(retry?: () => void): ReactNode;
}

/** A place on this remote's page that other remotes fill. */
export function Slot<Name extends SlotName>({
  name,
  props,
  pending = null,
  fallback = () => null,
}: SlotElementProps<Name>): ReactNode {
  const extensions = useExtensions(name);
  if (extensions.length === 0) return fallback();
  return extensions.map(({ remote, Mount }) => (
    <Mount key={remote} props={props} pending={pending} fallback={fallback} />
  ));
}
