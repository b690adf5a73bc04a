import { expect, open, test } from '../support/fixtures';
import { arrangeBooking } from './bookings';

const DOUBLE_TAP_MS = 350;

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1280, height: 800 },
]) {
  test(`a double tap on 승인 approves one request, at ${viewport.width} px`, async ({
    site,
    pageAs,
  }) => {
    const name = `두번탭${viewport.width}`;
    const email = await site.newMember(name);
    const requests = [
      await arrangeBooking(site, email, '승인대기'),
      await arrangeBooking(site, email, '승인대기'),
    ];
    const page = await pageAs('operator', { viewport, hasTouch: true });
    await open(page, `/console/bookings?view=approval&q=${name}`);
    const buttons = page.getByRole('button', { name: '승인', exact: true });
    await expect(buttons).toHaveCount(2);
    await buttons.first().scrollIntoViewIfNeeded();
    const { x, y, width, height } = await buttons.first().boundingBox();
    const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);

    const relisted = page.waitForResponse(/\/api\/console\/bookings\?/);
    await tap();
    await page.waitForTimeout(DOUBLE_TAP_MS);
    await tap();
    // A slow server hides the fault from a quick tap, so a late one follows the refreshed list.
    await relisted;
    await page.waitForTimeout(DOUBLE_TAP_MS * 2);
    await tap();

    await expect(page.getByText('승인 완료')).toHaveCount(1);
    await expect(buttons).toHaveCount(1);
    const statuses = await Promise.all(
      requests.map(
        async ({ member, params }) => (await member.ok('GET /api/booking/{id}', { params })).status,
      ),
    );
    expect(statuses.sort()).toEqual(['결제대기', '승인대기']);
  });
}
