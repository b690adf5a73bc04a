import { fireEvent, screen, waitFor } from '@testing-library/react';
import { refusal, renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../../routes';
import { done, sent } from '../../samples.fixture';

const ASSIGN = 'PUT /api/console/subsidy/officers/{id}';

test("an agency is saved against the version shown, and then against the refusal's", async () => {
  const officers = [{ id: 2, name: '담당자', email: null, agency: '가상 센터', version: 11 }];
  const answers = [refusal('SUBSIDY-0007', '소속이 바뀌었습니다.', { version: 12 }), done];
  const { calls } = await renderRemote(routes, {
    path: '/console/officers',
    user: { userRole: 'OPERATOR' },
    replies: {
      'GET /api/console/subsidy/officers': { officers, agencies: [] },
      [ASSIGN]: () => answers.shift(),
    },
  });
  fireEvent.click(await screen.findByLabelText('담당자 소속 변경'));
  fireEvent.click(await screen.findByText('저장하기'));
  await screen.findByText('소속이 바뀌었습니다.');
  fireEvent.click(screen.getByText('저장하기'));
  await waitFor(() => expect(sent(calls, ASSIGN).map(({ version }) => version)).toEqual([11, 12]));
});
