export const catalogConsoleErrors = {} as const;
