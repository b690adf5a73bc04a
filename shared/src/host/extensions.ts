import { type ComponentType, type ReactNode, createContext, useContext } from 'react';

export interface MountProps {
  /** The slot's props. */
  props: object;
  pending: ReactNode;
  fallback(retry: () => void): ReactNode;
}

/** One remote's extension for one slot. `Mount` loads it, and keeps its failures to itself. */
export interface Extension {
  slot: string;
  remote: string;
  Mount: ComponentType<MountProps>;
}

export const ExtensionsContext = createContext<readonly Extension[]>([]);

/** What the live remotes declare for a slot, in their declared order. */
export function useExtensions(slot: string): Extension[] {
  return useContext(ExtensionsContext).filter((extension) => extension.slot === slot);
}
