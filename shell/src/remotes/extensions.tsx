import type { Extension, MountProps } from '@workation/shared/host';
import type { ReactNode } from 'react';
import { type ReportFault, type Source, createRemoteLoader } from './remote-loader';
import { useLoaded } from './use-loaded';

/** A version's extension, as a source whose one page it is. */
function extensionOf(source: Source, slot: string): Source {
  return {
    ...source,
    async fetch() {
      const extension = (await source.fetch()).extensions?.[slot];
      if (!extension) throw new Error(`No extension for ${slot}`);
      return { Routes: extension.Component, preload: extension.preload };
    },
  };
}

/** An extension has a loader of its own, so it loads, falls back and fails apart from all else. */
export function createExtension(
  remote: string,
  slot: string,
  sources: readonly Source[],
  report: ReportFault,
): Extension {
  const versions = sources.map((source) => extensionOf(source, slot));
  const loader = createRemoteLoader(remote, versions, report);

  function Mount({ props, pending, fallback }: MountProps): ReactNode {
    const { status, render } = useLoaded(loader, slot);
    if (status === 'ready') return render(props);
    return status === 'failed' ? fallback(() => void loader.load(slot)) : pending;
  }
  return { remote, slot, Mount };
}
