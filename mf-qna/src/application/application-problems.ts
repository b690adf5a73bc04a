import { ACCOUNT_MESSAGES, MAX_NAME_LENGTH } from '@workation/shared/rules/account';
import { isEmail } from '@workation/shared/rules/email';
import { isPhone } from '@workation/shared/rules/phone';
import {
  INQUIRY_MAX_LENGTH,
  MAX_TEAM_SIZE,
  SHORT_TEXT_MAX_LENGTH,
  TEAM_SIZE_PROBLEM,
} from '@workation/shared/rules/support';
import type { Problems } from '../drafts/checked-form';
import { textProblem } from '../drafts/text-problem';
import { type ApplicationValues, readTeamSize } from './use-send-application';

export function applicationProblems(
  values: ApplicationValues,
  hasConsented: boolean,
): Problems<keyof ApplicationValues | 'privacy'> {
  const teamSize = readTeamSize(values.teamSize) ?? 1;
  return {
    company: textProblem(values.company, SHORT_TEXT_MAX_LENGTH, '상호를 입력해 주세요.'),
    contactName: textProblem(values.contactName, MAX_NAME_LENGTH, '담당자 이름을 입력해 주세요.'),
    email: !isEmail(values.email) && ACCOUNT_MESSAGES.email,
    phone: !isPhone(values.phone) && ACCOUNT_MESSAGES.phone,
    region: textProblem(values.region, SHORT_TEXT_MAX_LENGTH),
    teamSize: !(teamSize >= 1 && teamSize <= MAX_TEAM_SIZE) && TEAM_SIZE_PROBLEM,
    message: textProblem(values.message, INQUIRY_MAX_LENGTH, '문의 내용을 입력해 주세요.'),
    privacy: !hasConsented && '개인정보 수집·이용에 동의해 주세요.',
  };
}
