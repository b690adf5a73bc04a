export const subsidyErrors = {} as const;
