import type { Area } from '@workation/api/platform';
import { forgetOldMail } from './mailbox';
import { forgetOldMessages } from './phone-messages';
import { serveMailbox } from './routes';

export const mailboxArea: Area = {
  name: 'mailbox',
  plainRoutes: serveMailbox,
  sweeps: { forgetOldMail, forgetOldMessages },
};
