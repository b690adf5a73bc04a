export const supportErrors = {} as const;
