export const bookingsErrors = {} as const;
