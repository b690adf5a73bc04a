import { choose } from '../support/controls';
import { expect, open } from '../support/fixtures';

const SELLER = {
  상호: '가상 스테이',
  대표자: '시험 호스트',
  사업자등록번호: '000-00-00015',
  전화번호: '010-0000-0000',
  이메일: 'stay@example.com',
  '사업장 주소': '강원 속초시 가상로 1',
};

const ROOM = {
  '객실 이름': '바다 더블',
  '1박 가격(원)': '100,000',
  정원: '2',
  '기본 객실 수': '5',
};

export async function fillAll(scope, values) {
  for (const [label, value] of Object.entries(values)) {
    await scope.getByRole('textbox', { name: label, exact: true }).fill(value);
  }
}

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

/** Fills in a new private package in 강원 속초, with five 바다 더블 rooms at 100,000 won. */
export async function fillNewPackage(page, name) {
  await open(page, '/console/packages/new');
  await fillAll(page, { '패키지 이름': name, '대표 주소': SELLER['사업장 주소'], ...SELLER });
  await choose(page, '지역', '강원');
  await choose(page, '도시', '속초');
  await press(page, '숙소 추가');
  await expect(page.getByLabel('업체 이름')).toBeFocused();
  await fillAll(page, { '업체 이름': '파도 호텔', ...ROOM });
}

/** Takes a logged-in host or operator from nothing to a package on sale, and gives its id. */
export async function publishPackageThroughConsole(page, name) {
  await fillNewPackage(page, name);
  await press(page, '저장');
  await press(page, '판매 시작');
  await expect(page.getByText('판매 중', { exact: true })).toBeVisible();
  return Number(page.url().split('/').at(-1));
}
