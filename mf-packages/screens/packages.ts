const onDemoPackage = (pathOf) => async (site) => {
  const host = await site.as('host');
  const { content } = await host.ok('GET /api/console/packages', { query: { keyword: '귤밭' } });
  return { path: pathOf(content[0].id) };
};

export default [
  { route: '/console/packages', as: 'host' },
  {
    route: '/console/packages/:id',
    as: 'operator',
    prepare: onDemoPackage((id) => `/console/packages/${id}`),
    async act(page) {
      await page.getByRole('button', { name: '지도에서 고르기' }).first().click();
      await page.getByRole('button', { name: '확대' }).waitFor();
    },
  },
  {
    route: '/console/packages/:id',
    name: 'new, refused',
    as: 'host',
    prepare: () => ({ path: '/console/packages/new' }),
    async act(page) {
      await page.getByRole('button', { name: '숙소 추가' }).click();
      await page.getByRole('button', { name: '저장', exact: true }).click();
      await page.getByText('저장하지 못했습니다.').waitFor();
    },
  },
  {
    route: '/console/packages/:id/preview',
    as: 'host',
    prepare: onDemoPackage((id) => `/console/packages/${id}/preview`),
  },
  {
    route: '/console/stock',
    as: 'host',
    prepare: onDemoPackage((id) => `/console/stock?package=${id}`),
    async act(page) {
      await page.getByRole('group', { name: '날짜별 재고' }).getByRole('button').last().click();
      await page.getByText('요금', { exact: true }).click();
    },
  },
];
