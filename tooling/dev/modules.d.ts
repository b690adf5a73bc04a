declare module 'react-refresh/runtime' {
  const runtime: { injectIntoGlobalHook(page: Window): void; performReactRefresh(): unknown };
  export default runtime;
}

// `dev-config.ts` gives these two their files.
declare module 'react-jsx-development' {
  export * from 'react/jsx-runtime';
}
declare module 'react-jsx-production' {
  export * from 'react/jsx-runtime';
}
