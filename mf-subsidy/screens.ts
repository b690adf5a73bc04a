/** Opens one of the remote's scenarios as its member, or as `as`. */
const scenario =
  (name, { as, suffix = '', path } = {}) =>
  async (site) => {
    const prepared = await site.scenario('mf-subsidy', name);
    return { path: path ?? prepared.path + suffix, as: as ?? prepared.email };
  };

const forOfficer = (path) => ({
  route: path,
  prepare: scenario('typical', { as: 'officer', path }),
});

export default [
  { route: '/subsidy', act: (page) => page.getByText('예상 지원금').waitFor() },
  { route: '/subsidy/mine', prepare: scenario('typical', { path: '/subsidy/mine' }) },
  {
    route: '/subsidy/bookings/:id',
    prepare: scenario('team'),
    async act(page) {
      await page.getByRole('radio', { name: '붙여넣기' }).check();
      await page
        .getByLabel('스프레드시트에서 복사한 칸')
        .fill('참가자 다\tc@example.com\t1000000000\n참가자 라\td@example\t1.01E+09');
      await page.getByRole('button', { name: '미리 보기' }).click();
      await page.getByRole('table', { name: '명단 미리 보기' }).waitFor();
    },
  },
  {
    route: '/subsidy/bookings/:id',
    name: 'roster in doubt',
    prepare: scenario('team'),
    async act(page) {
      await page.getByRole('radio', { name: '파일 올리기' }).check();
      await page
        .getByLabel('명단 파일 선택')
        .setInputFiles('api/src/subsidy/roster/fixtures/companion-name.xlsx');
      const asked = page.getByRole('row', { name: /골라 주세요/ });
      await asked.waitFor();
      await page.getByLabel(/열 동반자/).selectOption('쓰지 않음');
      await asked.waitFor({ state: 'detached' });
      await page.getByLabel(/열 동반자/).selectOption('동반자 여부');
      await asked.waitFor();
    },
  },
  {
    route: '/subsidy/bookings/:id',
    name: 'swap',
    prepare: scenario('team'),
    async act(page) {
      await page.getByRole('button', { name: '참가자 가 교체' }).click();
      await page.getByRole('dialog', { name: '참가자 가님 대신 갈 사람' }).waitFor();
    },
  },
  { route: '/subsidy/bookings/:id/quotation', prepare: scenario('team', { suffix: '/quotation' }) },
  { route: '/subsidy/invitation', prepare: scenario('invited') },
  { route: '/subsidy/claims/:id', prepare: scenario('missing-scan') },
  { route: '/subsidy/claims/:id', name: 'paid', prepare: scenario('paid') },
  forOfficer('/console/claims'),
  { route: '/console/claims/:id', prepare: scenario('overlap', { as: 'officer' }) },
  forOfficer('/console/programmes'),
  { route: '/console/programmes/new', as: 'officer' },
  {
    route: '/console/programmes/:code/edit',
    as: 'officer',
    prepare: () => ({ path: '/console/programmes/jeju-2025/edit' }),
  },
  { route: '/console/officers', as: 'operator' },
  {
    route: '/console/officers',
    name: 'dialog',
    as: 'operator',
    async act(page) {
      await page
        .getByRole('button', { name: /소속 변경$/ })
        .first()
        .click();
      await page.getByRole('dialog').waitFor();
    },
  },
];
