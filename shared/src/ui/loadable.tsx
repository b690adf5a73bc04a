import { type ComponentType, type ReactNode, useEffect, useState } from 'react';

export type Loadable<Props> = ((props: Props) => ReactNode) & { preload(): Promise<void> };

/**
 * A component whose code is fetched when first needed. Unlike `React.lazy`, it renders at once
 * after `preload()`, holds no fallback for a minimum time, and does not remember a failure.
 */
export function loadable<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  fallback: ReactNode = null,
): Loadable<Props> {
  let Loaded: ComponentType<Props> | undefined;
  const preload = async (): Promise<void> => {
    Loaded ??= (await load()).default;
  };

  function Loader(props: Props): ReactNode {
    const [outcome, setOutcome] = useState<{ error?: unknown }>();
    const isWaiting = !Loaded;
    useEffect(() => {
      if (!isWaiting) return;
      preload().then(
        () => setOutcome({}),
        (error: unknown) => setOutcome({ error }),
      );
    }, [isWaiting]);

    if (Loaded) return <Loaded {...props} />;
    if (outcome?.error) throw outcome.error;
    return fallback;
  }

  return Object.assign(Loader, { preload });
}
