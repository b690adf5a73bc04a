import { z } from 'zod';
import { digitsOf } from '../../rules/digits';
import { PHONE_CODE_DIGITS } from '../../rules/phone';
import { mobileNumber } from '../contact-fields';
import { defineContract } from '../define';
import { messageReply } from '../fields';

const BAD_CODE = `인증번호 ${PHONE_CODE_DIGITS}자리를 입력해 주세요.`;

const phoneState = z.object({
  /** Whether this site sends phone messages at all. */
  isOffered: z.boolean(),
  phoneNum: z.string().nullable(),
  isConfirmed: z.boolean(),
});

export type PhoneState = z.infer<typeof phoneState>;

export const phoneContract = defineContract({
  'GET /api/member/phone': { summary: 'Whether messages can reach my phone', reply: phoneState },
  'POST /api/member/phone/code': {
    summary: 'Send a code to a mobile number, in place of any earlier code of mine',
    once: true,
    body: z.object({ phoneNum: mobileNumber }),
    rateLimit: { max: 30, windowSeconds: 3600 },
    reply: messageReply,
  },
  'POST /api/member/phone/confirm': {
    summary: 'Give the code, which makes its number my confirmed one',
    once: true,
    body: z.object({
      code: z.string(BAD_CODE).overwrite(digitsOf).length(PHONE_CODE_DIGITS, BAD_CODE),
    }),
    reply: phoneState,
  },
});
