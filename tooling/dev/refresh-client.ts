/** Runs in the page before React. All apps on the page then share this one refresh runtime. */
import runtime from 'react-refresh/runtime';

interface DevtoolsHook {
  inject(renderer: { bundleType: number }): unknown;
}

const DEVELOPMENT_BUNDLE = 1;

if (!('workationRefresh' in window)) {
  runtime.injectIntoGlobalHook(window);
  let canRefresh = false;
  const hook = Reflect.get(window, '__REACT_DEVTOOLS_GLOBAL_HOOK__') as DevtoolsHook;
  const inject = hook.inject.bind(hook);
  hook.inject = (renderer) => {
    canRefresh ||= renderer.bundleType === DEVELOPMENT_BUNDLE;
    return inject(renderer);
  };
  // A released shell brings the production React, which cannot swap a component in place.
  const performReactRefresh = (): unknown =>
    canRefresh ? runtime.performReactRefresh() : location.reload();
  Reflect.set(window, 'workationRefresh', { ...runtime, performReactRefresh });
}
