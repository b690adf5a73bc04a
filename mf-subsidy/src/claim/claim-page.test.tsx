import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../routes';
import { done, evidence, sent, slowReply } from '../samples.fixture';

const FILE = 'POST /api/subsidy/participations/{id}/claim';
const participation = {
  ...evidence,
  documents: ['재직증명서', '영수증'].map((kind, id) => ({
    id,
    kind,
    name: `${kind}.pdf`,
    size: 4,
  })),
  status: '청구가능',
  booked: false,
  passCode: null,
  mayEdit: true,
  mayClaim: true,
};

const show = (fields, filed = done) =>
  renderRemote(routes, {
    path: '/subsidy/claims/3',
    replies: {
      'GET /api/subsidy/participations/{id}': { ...participation, ...fields },
      [FILE]: filed,
    },
  });

async function enter(label, text) {
  await userEvent.click(await screen.findByLabelText(label));
  await userEvent.paste(text);
}

async function fileClaim(press = userEvent.click) {
  await enter('은행', '가상은행');
  await enter('계좌번호', '999-000-123456');
  await press(screen.getByText('지원금 청구하기'));
}

test('the amount follows the receipts, and a refused account takes the focus', async () => {
  await show({}, refusal('COMMON-0002', '계좌번호를 확인해 주세요.', { field: 'account.number' }));
  await enter('내 항공료', '130,000');
  await waitFor(() =>
    expect(screen.getByText('청구 금액').nextSibling).toHaveTextContent('250,000원'),
  );

  await fileClaim();
  await screen.findByText('계좌번호를 확인해 주세요.');
  await waitFor(() => expect(screen.getByLabelText('계좌번호')).toHaveFocus());
  expect(screen.getByLabelText('계좌번호')).toHaveAccessibleDescription(
    '계좌번호를 확인해 주세요. 암호화해 보관합니다.',
  );
  expect(screen.getByLabelText('내 항공료')).toHaveValue('130,000');
});

test('a missing scan out is flagged, and nothing is filed for less without asking', async () => {
  const day = {
    day: '2027-03-03',
    required: true,
    minutes: 0,
    met: false,
    missingOut: true,
    corrected: false,
  };
  const { calls } = await show({ attendance: [day], paidNights: 2, lostNights: 1 });
  expect(await screen.findByText('퇴실 누락')).toBeVisible();
  await fileClaim();
  expect(await screen.findByText(/1박이 빠진 금액입니다/)).toBeVisible();
  expect(sent(calls, FILE)).toEqual([]);
  await userEvent.click(screen.getByText('그대로 청구'));
  await waitFor(() => expect(sent(calls, FILE)).toMatchObject([{ expectedAmount: 100_000 }]));
});

test('a double click files one claim', async () => {
  const { reply, arrive } = slowReply();
  const { calls } = await show({}, reply);
  await fileClaim(userEvent.dblClick);
  arrive();
  await screen.findByText(done.message);
  expect(sent(calls, FILE)).toHaveLength(1);
});

test.each([
  ['never uploaded', []],
  ['removed in another tab', participation.documents],
])('a document that was %s is named until it is uploaded', async (_, shown) => {
  let documents = shown;
  await renderRemote(routes, {
    path: '/subsidy/claims/3',
    replies: {
      'GET /api/subsidy/participations/{id}': () => ({ ...participation, documents }),
      [FILE]: () => {
        documents = [];
        return refusal('SUBSIDY-0041', '다음 서류를 올려 주세요: 재직증명서');
      },
      'POST /api/subsidy/participations/{id}/documents': () => {
        documents = participation.documents;
        return done;
      },
    },
  });
  await fileClaim();
  expect(await screen.findByRole('alert')).toHaveTextContent('다음 서류를 올려 주세요: 재직증명서');
  await userEvent.upload(
    screen.getByLabelText('재직증명서 올리기'),
    new File(['%PDF'], '재직.pdf'),
  );
  await screen.findByText('재직증명서.pdf');
  expect(screen.queryByText(/다음 서류를/)).toBeNull();
  expect(screen.getByText(/예약을 직접 취소할 수 없습니다/)).toBeVisible();
});
