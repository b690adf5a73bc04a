import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../../routes';
import { EMPTY_PACKAGE } from './editor/package-form';

const content = { ...EMPTY_PACKAGE, name: '바다', region: '강원', hostId: 3 };
const saved = { id: 7, status: 'DRAFT', version: 1, updatedAt: '2027-03-08T01:00:00Z', content };

test('a new lead host takes over with a reason, once, though the first reply is lost', async () => {
  const stranded = [{ leadHost: '새봄', formerHosts: ['이전'], count: 2, version: 5 }];
  const replies = [refusal('COMMON-0007'), { count: 2 }];
  const { calls } = await renderRemote(routes, {
    path: '/console/packages/7',
    user: { userRole: 'HOST' },
    replies: {
      'GET /api/console/packages/{id}': saved,
      'GET /api/console/packages/{id}/stranded-bookings': () =>
        stranded.shift() ?? { leadHost: '새봄', formerHosts: [], count: 0, version: 6 },
      'POST /api/console/packages/{id}/take-over': () => replies.shift(),
    },
  });
  await userEvent.click(await screen.findByText('예약 넘겨받기'));
  await userEvent.click(screen.getByLabelText('사유'));
  await userEvent.paste('운영 업체 변경');
  await userEvent.click(screen.getByText('넘겨받기'));
  await waitFor(() => expect(screen.queryByText(/아직 맡고 있는 예약/)).toBeNull());
  await screen.findByRole('alert');
  await userEvent.click(screen.getByText('넘겨받기'));

  await screen.findByText('예약 2건을 넘겨받았습니다.');
  const sent = calls.filter(({ name }) => name.startsWith('POST'));
  const key = sent[0].headers.get('Idempotency-Key') ?? 'none was sent';
  expect(sent.map(({ body, headers }) => [body, headers.get('Idempotency-Key')])).toEqual(
    Array(2).fill([{ reason: '운영 업체 변경', version: 5 }, key]),
  );
});
