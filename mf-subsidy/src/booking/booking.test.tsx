import { screen } from '@testing-library/react';
import { renderExtension } from '@workation/shared/testing/render-extension';
import routes from '../routes';

const NO_BUDGET = { noSubsidyReason: '예산이 모두 소진되었습니다.' };

test.each([
  [{ claimFiled: true }, /지원금을 청구한 예약은 직접 취소할 수 없습니다/],
  [NO_BUDGET, /지원금이 없습니다. 예산이/],
  [{ claimFiled: false }, /^$/],
  [{ ...NO_BUDGET, status: '취소' }, /^$/],
])('the note on a booking with %j', async (props, note) => {
  await renderExtension(routes, 'mf-account.booking-subsidy', { props });
  expect(document.body.textContent).toMatch(note);
});

test.each([
  [{}, '/subsidy/bookings/1'],
  [{ status: '이용완료' }, '/subsidy/bookings/1'],
  [{ status: '반려', hasPass: false }, undefined],
  [{ isGovernment: false }, undefined],
  [NO_BUDGET, undefined],
])('the team of a booking with %j is at %s', async (props, path) => {
  await renderExtension(routes, 'mf-account.booking-actions', { props });
  expect(screen.queryByRole('link')?.getAttribute('href')).toBe(path);
});
