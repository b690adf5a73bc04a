import { findPackage } from '../browse/booking-steps';
import { expect, inDays, logIn, open, test, untilLive } from '../support/fixtures';

const MARKUP = '</script><img src=x onerror="alert(1)"> $& %BASE%';

/** A busy machine may leave a page to the browser, as while the renderer starts. */
async function servedHtml(request, path) {
  let html;
  await expect
    .poll(async () => (html = await (await request.get(path)).text()), path)
    .toContain('<script id="served"');
  return html;
}

/** Opens a page with its bundles held back, and gives the function that lets it go live. */
async function openServed(page, path) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/remotes/**/*.js', (script) => released.then(() => script.continue()));
  await expect(async () => {
    await page.goto('about:blank');
    await page.goto(path, { waitUntil: 'commit' });
    await expect(page.locator('#boot')).toBeAttached();
    await expect(page.locator('#served')).toBeAttached({ timeout: 1000 });
  }).toPass();
  return async () => {
    release();
    await untilLive(page);
    await page.unrouteAll({ behavior: 'wait' });
  };
}

/** Runs in the page. React's production build says nothing of attributes that differ from its own. */
function differingAttributes() {
  const names = { id: 'id', className: 'class', href: 'href', htmlFor: 'for', title: 'title' };
  return [...document.querySelectorAll('#root *')].flatMap((element) => {
    const props = element[Object.keys(element).find((key) => key.startsWith('__reactProps'))];
    return Object.entries(props ?? {}).flatMap(([prop, value]) => {
      const name = names[prop] ?? (/^(aria|data)-/.test(prop) && prop);
      const isSame = !name || element.getAttribute(name) === (value?.toString() ?? null);
      return isSame ? [] : `${element.tagName} ${name}: ${element.getAttribute(name)} ≠ ${value}`;
    });
  });
}

async function publicPages(site) {
  const { id, name, accommodation } = await findPackage(site, { subsidised: 'true' });
  const [notice] = (await site.anonymous.ok('GET /api/notice')).content;
  const [programme] = await site.anonymous.ok('GET /api/subsidy/programmes');
  const stay = `guests=2&checkIn=${inDays(50)}&checkOut=${inDays(54)}`;
  return {
    '/': '원',
    '/packages': '원',
    [`/search?destination=제주&${stay}`]: '원',
    [`/packages/${id}`]: name,
    [`/packages/${id}?${stay}&options=${accommodation.options[0].id}x1#main`]: name,
    '/packages/999999': '패키지를 찾을 수 없습니다',
    '/notice': notice.title,
    [`/notice/${notice.id}`]: notice.title,
    '/subsidy': programme.name,
    '/terms': '제1조',
    '/privacy': '개인정보',
  };
}

// At any hour, one of the two is on another day than Seoul.
for (const [timezoneId, account, width] of [
  ['Pacific/Kiritimati', null, 360],
  ['Pacific/Pago_Pago', 'member', 1280],
]) {
  test(`public pages arrive with their content and hydrate in place, in ${timezoneId}`, async ({
    pageAs,
    site,
  }) => {
    const page = await pageAs(account, { timezoneId, viewport: { width, height: 800 } });
    const warnings = [];
    page.on('pageerror', (error) => warnings.push(`${page.url()} ${error}`));
    for (const [path, text] of Object.entries(await publicPages(site))) {
      const goLive = await openServed(page, path);
      await expect(page.locator('main'), path).toContainText(text);
      // React replaces the whole tree if it cannot hydrate it.
      const served = await page.locator('main > [data-boundary]').elementHandle();

      await goLive();
      expect(await served.evaluate((node) => node.isConnected), path).toBe(true);
      expect(await page.evaluate(differingAttributes), path).toEqual([]);
      await expect(page.getByRole('button', { name: /계정 메뉴/ })).toHaveCount(account ? 1 : 0);
    }
    expect(warnings).toEqual([]);
  });
}

test('before the page is live, the drawer opens and what is typed is kept', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const goLive = await openServed(page, '/');
  const guests = page.locator('#search-guests');
  await guests.fill('4');
  await page.getByRole('button', { name: '메뉴 열기' }).click();
  const drawer = page.getByRole('dialog', { name: '전체 메뉴' });
  await expect(drawer).toBeVisible();

  await goLive();
  await drawer.getByRole('button', { name: '메뉴 닫기' }).click();
  await page.getByRole('tab', { name: '워크스테이션' }).click();
  await expect(page.getByRole('tab', { name: '워크스테이션', selected: true })).toBeVisible();
  await expect(guests).toHaveValue('4');
});

test("a member's page holds nothing of theirs until it is live", async ({ page, site }) => {
  const { id } = await findPackage(site);
  const email = await site.newMember('숨은 이름');
  const member = await site.as(email);
  await member.ok('POST /api/wishlist/{packageId}', { params: { packageId: id } });
  await logIn(page, email);

  const html = await servedHtml(page.request, `/packages/${id}`);
  for (const secret of [email, '숨은 이름', '"wishlist":true']) expect(html).not.toContain(secret);
  const goLive = await openServed(page, `/packages/${id}`);
  await goLive();
  await expect(page.getByRole('button', { name: /위시리스트/, pressed: true })).toBeVisible();
});

test('search engines and messengers are told of a package, and kept from private pages', async ({
  request,
  site,
}) => {
  const { id, name } = await findPackage(site);
  const address = `${site.url}/packages/${id}`;
  const html = await servedHtml(request, `/packages/${id}/?utm_source=x`);
  const property = (key) => html.match(new RegExp(`property="og:${key}" content="([^"]*)"`))?.[1];
  expect(property('title')).toBe(name);
  expect((await request.get(property('image'))).headers()['content-type']).toBe('image/jpeg');
  expect(html).toContain(`<link rel="canonical" href="${address}"`);
  expect(JSON.parse(html.match(/ld\+json[^>]*>(.*?)<\/script>/)[1])).toMatchObject({
    '@type': 'Product',
    name,
    url: address,
    image: property('image'),
    offers: { priceCurrency: 'KRW' },
  });

  expect(await (await request.get('/robots.txt')).text()).toContain(`${site.url}/sitemap.xml`);
  const sitemap = await (await request.get('/sitemap.xml')).text();
  const listed = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => url);
  const some = ['/', '/subsidy', '/notice/1', `/packages/${id}`].map((path) => site.url + path);
  expect(listed).toEqual(expect.arrayContaining(some));
  expect(sitemap).not.toMatch(/login|mypage|console|qrcode|confirm|invitation/);

  const statuses = { '/qrcode/1': 200, '/mypage': 200, '/login': 200, '/console/bookings': 200 };
  Object.assign(statuses, { '/packages/999999': 404, '/packages/x': 404, '/notice/999999': 404 });
  for (const [path, status] of Object.entries(statuses)) {
    const response = await request.get(path);
    expect(response.status(), path).toBe(status);
    expect(await response.text(), path).toContain('<meta name="robots" content="noindex">');
  }
  expect(html).not.toContain('noindex');
});

test("users' text stays text in the page, its data and its JSON-LD", async ({ page, site }) => {
  const operator = await site.as('operator');
  const { id } = await operator.ok('POST /api/console/notices', {
    body: { title: MARKUP, content: `<!--<script>${MARKUP}`, pinned: false, published: true },
  });
  const goLive = await openServed(page, `/notice/${id}`);
  await expect(page.locator('h1')).toHaveText(MARKUP);
  await goLive();
  await expect(page.locator('img[src=x]')).toHaveCount(0);
  const item = await page.locator('script[type="application/ld+json"]').textContent();
  expect(JSON.parse(item).headline).toBe(MARKUP);

  await page.getByRole('link', { name: '공지사항 목록' }).click();
  await expect(page.locator('link[rel=canonical], [type="application/ld+json"]')).toHaveCount(0);
  await operator.ok('DELETE /api/console/notices/{id}', { params: { id } });
});

test('Back fetches a page that the browser did not keep, so its clock is not an old one', async ({
  page,
}) => {
  const servedAt = () =>
    page.evaluate(() => JSON.parse(document.getElementById('boot').textContent).site.now);
  await open(page, '/notice');
  const first = await servedAt();
  await page.goto('/robots.txt');
  await page.goBack();
  expect(Date.parse(await servedAt())).toBeGreaterThan(Date.parse(first));
});
