import type { Area } from '../platform';
import { answerRoutes } from './answers/routes';
import { applicationRoutes } from './applications/routes';
import { categoryRoutes } from './categories';
import { removeDetachedFiles } from './inquiries/attachments';
import { inquiryRoutes } from './inquiries/routes';
import support from './migrations/0600-support';
import inquiryKeys from './migrations/0601-inquiry-keys';
import presentMembers from './migrations/0602-present-members';
import inquirySubjects from './migrations/0610-inquiry-subjects';
import { noticePaths } from './notices/read-notices';
import { noticeRoutes } from './notices/routes';
import { purgeExpiredRecords, supportPrivacy } from './retention';

export const supportArea: Area = {
  name: 'support',
  migrations: {
    '0600-support': support,
    '0601-inquiry-keys': inquiryKeys,
    '0602-present-members': presentMembers,
    '0610-inquiry-subjects': inquirySubjects,
  },
  routes(router, services) {
    categoryRoutes(router, services);
    inquiryRoutes(router, services);
    answerRoutes(router, services);
    noticeRoutes(router, services);
    applicationRoutes(router, services);
  },
  listen: removeDetachedFiles,
  sweeps: { 'purge-support-records': purgeExpiredRecords },
  privacy: supportPrivacy,
  sitemap: ({ db }) => noticePaths(db),
};
