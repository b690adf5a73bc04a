import { findPackage } from '../browse/booking-steps';
import { expect, test } from '../support/fixtures';

test("a messenger, which runs no script, gets a package's title and picture", async ({
  request,
  site,
}) => {
  const { id, name } = await findPackage(site);
  const html = await (await request.get(`/packages/${id}`)).text();
  const property = (key) => html.match(new RegExp(`property="og:${key}" content="([^"]*)"`))?.[1];

  expect(property('title')).toBe(name);
  expect(property('image')).toContain(`${site.url}/`);
  expect((await request.get(property('image'))).headers()['content-type']).toBe('image/jpeg');
  expect(await (await request.get('/packages/999999')).text()).not.toContain('og:image');
});
