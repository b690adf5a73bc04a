import { bookAWorkation, openPass } from './member-journey';
import { open, test } from './support/fixtures';

test('a new visitor books a workation and opens its pass, which survives a restart', async ({
  page,
  pageAs,
  site,
}) => {
  test.slow();
  const id = await bookAWorkation({
    visitor: page,
    host: await pageAs('host'),
    operator: await pageAs('operator'),
    mailTo: site.mailTo,
  });

  await site.restart();
  await open(page, '/');
  await openPass(page, id);
});
