export const signInSettings = {};
