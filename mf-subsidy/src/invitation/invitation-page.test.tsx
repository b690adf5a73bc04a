import { screen } from '@testing-library/react';
import { renderRemote } from '@workation/shared/testing/render-remote';
import routes from '../routes';
import { stay } from '../samples.fixture';

test.each([true, false])(
  'only an account that was not the one invited is warned: %s',
  async (isOtherAccount) => {
    const invitation = { stay, name: '동료', bookerName: '예약자', participantId: null };
    await renderRemote(routes, {
      path: '/subsidy/invitation?token=abc',
      replies: { 'GET /api/subsidy/invitation': { ...invitation, isOtherAccount } },
    });
    await screen.findByText('초대 수락하기');
    expect(screen.queryByText(/초대를 받은 이메일과 다른 계정/) !== null).toBe(isOtherAccount);
  },
);
