import { expect } from '@playwright/test';

/** A row's `prepare`: opens a scenario's own page as its member. */
export const scenario = (remote, name, options) => async (site) => {
  const { path, email } = await site.scenario(remote, name, options);
  return { path, as: email };
};

export const press = (page, name) => page.getByRole('button', { name }).first().click();

export const openDialog = (name) => async (page) => {
  await press(page, name);
  await expect(page.getByRole('dialog')).toHaveCSS('opacity', '1');
};
