export const releasesErrors = {} as const;
