import { useUser } from '@workation/shared/host';
import type { ReactNode } from 'react';
import { type ExtensionDefinition, type RemoteDefinition, declare } from '../release/definition';
import type { RemoteDeclaration } from '../release/manifest';
import { loadable } from '../ui/loadable';
import { type RemoteExtension, type RemoteRoutes, defineRoutes } from './define-routes';
import { QueryScope } from './query-scope';
import { type Lazy, withAntd } from './with-antd';

export interface Remote extends RemoteRoutes {
  declaration: RemoteDeclaration;
}

/** The slot's owner lays the extension out, as if there were no element around it. */
const NO_BOX = { display: 'contents' };

function toExtension(name: string, definition: ExtensionDefinition): RemoteExtension {
  const load = definition.component as Lazy<object>;
  const Inner = loadable(definition.plain ? load : withAntd(load));

  function Component(props: object): ReactNode {
    const { generation } = useUser();
    return (
      <div data-boundary={name} data-slot={definition.slot} style={NO_BOX}>
        <QueryScope key={generation}>
          <Inner {...props} />
        </QueryScope>
      </div>
    );
  }
  return { Component, preload: Inner.preload };
}

/** The default export of `src/routes.tsx`: all that a remote adds to the site, said once. */
export function defineRemote(definition: RemoteDefinition): Remote {
  const { name, pages, extensions = [] } = definition;
  return {
    ...defineRoutes(name, pages),
    extensions: Object.fromEntries(extensions.map((one) => [one.slot, toExtension(name, one)])),
    declaration: declare(definition),
  };
}
