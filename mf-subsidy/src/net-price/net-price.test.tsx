import { useMutation } from '@tanstack/react-query';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { defineRoutes } from '@workation/shared/remote/define-routes';
import { renderRemote } from '@workation/shared/testing/render-remote';
import { useState } from 'react';
import { estimateOf } from './estimate.fixture';
import { NetPrice } from './net-price';

const options = [
  { type: 'ACCOMMODATION', price: 100_000, quantity: 1 },
  { type: 'OFFICE', price: 10_000, quantity: 2 },
  { type: 'RESTAURANT', price: 12_000, quantity: 1 },
];

async function show(estimate) {
  const onFields = jest.fn();
  function Confirmation() {
    const request = useMutation({ mutationFn: () => Promise.reject(new Error('refused')) });
    const [applicants, onApplicants] = useState({});
    const stay = { startDate: '2027-03-22', endDate: '2027-03-24', headcount: 2, total: 238_960 };
    return (
      <>
        <NetPrice
          programme="test"
          options={options}
          {...{ applicants, onApplicants, onFields }}
          {...stay}
        />
        <button onClick={() => request.mutate()}>요청</button>
      </>
    );
  }
  const routes = defineRoutes('test', [
    { path: '/', plain: true, page: async () => ({ default: Confirmation }) },
  ]);
  const { calls } = await renderRemote(routes, {
    path: '/',
    replies: { 'POST /api/subsidy/estimate': estimate },
  });
  const expectFields = (fields) => waitFor(() => expect(onFields).toHaveBeenLastCalledWith(fields));
  return { calls, expectFields };
}

test('the net cost and the request follow how many apply', async () => {
  const { calls, expectFields } = await show(({ body }) => estimateOf(body.participants * 100_000));
  expect(await screen.findByText('38,960원')).toBeVisible();
  expect(calls[0].body.costs).toEqual({ lodging: 220_000, flight: 0, leisure: 0 });
  expect(calls[0].body.officeCost).toBe(20_000);

  await userEvent.selectOptions(screen.getByLabelText('지원금 신청 인원'), '1명');
  expect(await screen.findByText('138,960원')).toBeVisible();
  await expectFields({ participants: 1, expectedSubsidy: 100_000 });
  await userEvent.selectOptions(screen.getByLabelText('지원금 신청 인원'), '신청 안 함');
  await expectFields({ participants: 0 });
  expect(screen.getByText(/받지 않아도 공공 패키지 수수료\(3%\)는 그대로/)).toBeVisible();
});

test('a refused request brings the news that the budget has run out', async () => {
  let current = estimateOf(200_000);
  const { expectFields } = await show(() => current);
  await expectFields({ participants: 2, expectedSubsidy: 200_000 });
  current = estimateOf(0, ['예산이 모두 소진되었습니다.']);
  await userEvent.click(screen.getByText('요청'));
  expect(await screen.findByText('예산이 모두 소진되었습니다.')).toBeVisible();
  await expectFields({ participants: 2, expectedSubsidy: 0 });
});
