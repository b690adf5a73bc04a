export const catalogErrors = {} as const;
