import { answersContract } from './support/answers';
import { applicationsContract } from './support/applications';
import { inquiriesContract } from './support/inquiries';
import { noticesContract } from './support/notices';

export const supportContract = {
  ...inquiriesContract,
  ...answersContract,
  ...noticesContract,
  ...applicationsContract,
};
