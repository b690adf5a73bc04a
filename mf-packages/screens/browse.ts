import { chooseStay, findPackage, goToConfirmation } from '../../e2e/browse/booking-steps';
import { inDays } from '../../e2e/support/fixtures';

const scenario = (name) => (site) => site.scenario('mf-packages', name);
const JEJU = { destination: '제주', subsidised: true };
const FLEXIBLE = `destination=제주&guests=2&month=${inDays(45).slice(0, 7)}&nights=4&sort=net,asc`;
let subsidised;

export default [
  { route: '/' },
  {
    route: '/',
    name: 'region picker',
    async act(page) {
      await page.getByRole('button', { name: /여행지/ }).click();
      await page.getByRole('dialog').getByRole('button', { name: '속초' }).click();
    },
  },
  { route: '/packages' },
  { route: '/search', prepare: scenario('work-station') },
  {
    route: '/search',
    name: 'flexible dates',
    prepare: () => ({ path: `/search?${FLEXIBLE}` }),
    async act(page) {
      await page.getByRole('button', { name: /^가격/ }).click();
      await page.getByText('예상 지원금').first().waitFor();
    },
  },
  {
    route: '/search',
    name: 'no results',
    prepare: scenario('no-results'),
    act: (page) => page.getByText('이 지역은 어떠세요?').waitFor(),
  },
  {
    route: '/packages/:packageId',
    prepare: scenario('sold-out'),
    async act(page) {
      await page.getByLabel('옵션 선택').selectOption({ index: 1 });
      await page.getByRole('button', { name: '지도 확대' }).waitFor();
    },
  },
  {
    route: '/packages/:packageId',
    name: 'calendar',
    prepare: scenario('sold-out'),
    async act(page) {
      await page.getByLabel('체크인', { exact: true }).click();
      await page.getByRole('dialog').getByRole('table').waitFor();
    },
  },
  {
    route: '/packages/:packageId',
    name: 'rates',
    prepare: scenario('rates'),
    async act(page) {
      await page.getByLabel('체크아웃', { exact: true }).click();
      await page.getByText('2박부터 예약할 수 있습니다').waitFor();
    },
  },
  {
    route: '/packages/:packageId/quotation',
    prepare: scenario('quotation'),
    act: (page) => page.getByText('예상 지원금').waitFor(),
  },
  {
    route: '/packages/confirm',
    as: 'member',
    async prepare(site) {
      subsidised = await findPackage(site, JEJU);
    },
    async act(page) {
      await chooseStay(page, subsidised);
      await goToConfirmation(page);
      await page.getByRole('table', { name: '취소 시점별 환불 금액' }).waitFor();
    },
  },
];
