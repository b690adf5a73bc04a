import { act } from '@testing-library/react';
import { type ReactNode, useState } from 'react';
import type { RemoteRoutes } from '../remote/define-routes';
import { sampleSite } from '../remote/sample-site';
import { dayInSeoul } from '../rules/dates';
import type { SlotName, SlotProps } from '../slots/props';
import { sampleProps } from '../slots/samples';
import { type Options, renderRemote } from './render-remote';

type Rendered<Props> = Awaited<ReturnType<typeof renderRemote>> & {
  /** Changes some props, as the slot's owner would. */
  update(props: Partial<Props>): void;
};

/** Renders one of a remote's extensions alone. `props` are laid over its slot's sample. */
export async function renderExtension<Name extends SlotName>(
  remote: RemoteRoutes,
  slot: Name,
  { props, ...options }: Partial<Options> & { props?: Partial<SlotProps[Name]> } = {},
): Promise<Rendered<SlotProps[Name]>> {
  const extension = remote.extensions?.[slot];
  if (!extension) throw new Error(`This remote declares no extension for ${slot}`);
  const { Component, preload } = extension;
  const initial = { ...sampleProps(dayInSeoul(new Date(sampleSite.now)))[slot], ...props };
  let change: (changed: object) => void;

  function Routes(): ReactNode {
    const [current, setCurrent] = useState<object>(initial);
    change = (changed) => setCurrent({ ...current, ...changed });
    return <Component {...current} />;
  }
  const rendered = await renderRemote({ Routes, preload }, { path: '/', ...options });
  return { ...rendered, update: (changed) => act(() => change(changed)) };
}
