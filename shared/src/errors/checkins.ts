export const checkinsErrors = {} as const;
