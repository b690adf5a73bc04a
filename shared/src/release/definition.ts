import type { PageRoute } from '../remote/define-routes';
import type { Lazy } from '../remote/with-antd';
import type { SlotName, SlotProps } from '../slots/props';
import type { MenuEntry, RemoteDeclaration, RouteDeclaration } from './manifest';

type Rendering = Omit<PageRoute, 'path' | 'children'>;

export interface PageDefinition extends RouteDeclaration, Rendering {
  path: `/${string}`;
  children?: never;
}

/** Renders its children through `<Outlet />`, and lives on while the visitor moves between them. */
export interface LayoutDefinition extends Rendering {
  path?: never;
  children: (PageDefinition | LayoutDefinition)[];
}

export type ExtensionDefinition = {
  [Name in SlotName]: {
    slot: Name;
    component: Lazy<SlotProps[Name]>;
    /** It uses no antd. */
    plain?: boolean;
    /** Its place among the slot's extensions; 0 if left out. */
    order?: number;
  };
}[SlotName];

/** The build runs the file that holds this, so that file may import components only lazily. */
export interface RemoteDefinition {
  /** The folder's name. */
  name: string;
  pages: (PageDefinition | LayoutDefinition)[];
  menus?: MenuEntry[];
  extensions?: ExtensionDefinition[];
}

function routesIn(pages: RemoteDefinition['pages']): RouteDeclaration[] {
  return pages.flatMap((page) => {
    if (page.children) return routesIn(page.children);
    const { path, access, title, render, prerender, offline, data, preview } = page;
    return { path, access, title, render, prerender, offline, data, preview };
  });
}

/** The part of a definition that is data, which the site reads before any of its code loads. */
export function declare({
  pages,
  menus = [],
  extensions = [],
}: RemoteDefinition): RemoteDeclaration {
  return {
    routes: routesIn(pages),
    menus,
    extensions: extensions.map(({ slot, order = 0 }) => ({ slot, order })),
  };
}
