import type { ComponentType } from 'react';

export type Lazy<Props> = () => Promise<{ default: ComponentType<Props> }>;

/** Fetches antd's theme and locale beside the component, and renders it inside them. */
export function withAntd<Props extends object>(load: Lazy<Props>): Lazy<Props> {
  return async () => {
    const [{ default: Inner }, { AntdScope }] = await Promise.all([
      load(),
      import('../ui/antd-scope'),
    ]);
    return {
      default: (props) => (
        <AntdScope>
          <Inner {...props} />
        </AntdScope>
      ),
    };
  };
}
