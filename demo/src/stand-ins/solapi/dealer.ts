import { SOLAPI_STAND_IN, type TemplateName, fillTemplate } from '@workation/api/members';
import { isMobile } from '@workation/shared/rules/phone';
import { z } from 'zod';
import { DELIVERED } from './books';

/** Numbers that play what can go wrong. */
export const ODD_NUMBERS = {
  refused: '01000009001',
  noKakaoTalk: '01000009002',
  undelivered: '01000009003',
};

const texts = z.record(z.string(), z.string());

export const wireMessage = z.object({
  to: z.string().max(25),
  from: z.string(),
  text: z.string().optional(),
  customFields: texts.default({}),
  kakaoOptions: z
    .object({
      pfId: z.string(),
      templateId: z.string(),
      variables: texts.default({}),
      disableSms: z.boolean().default(false),
    })
    .optional(),
});

export interface Fate {
  channel: '알림톡' | '문자';
  text: string;
  statusCode: string;
  /** Why it was not even taken. */
  refusal?: string;
}

/** What becomes of one message. The codes 1010, 1062 and 3058 stand for any of their kind. */
export function dealWith({
  to,
  from,
  text = '',
  kakaoOptions,
}: z.output<typeof wireMessage>): Fate {
  const channel = kakaoOptions ? '알림톡' : '문자';
  const refuse = (statusCode: string, refusal: string): Fate => ({
    channel,
    text,
    statusCode,
    refusal,
  });
  if (from !== SOLAPI_STAND_IN.sender) return refuse('1062', '등록되지 않은 발신번호입니다.');
  if (!isMobile(to) || to === ODD_NUMBERS.refused)
    return refuse('1010', '받을 수 없는 수신번호입니다.');

  const statusCode = to === ODD_NUMBERS.undelivered ? '3058' : DELIVERED;
  if (!kakaoOptions)
    return text ? { channel, text, statusCode } : refuse('1010', '내용이 없습니다.');

  const { pfId, templateId, variables, disableSms } = kakaoOptions;
  if (pfId !== SOLAPI_STAND_IN.pfId) return refuse('3101', '발신 프로필이 올바르지 않습니다.');
  const [name] =
    Object.entries(SOLAPI_STAND_IN.templateIds).find(([, id]) => id === templateId) ?? [];
  if (!name) return refuse('3105', '등록되지 않은 템플릿입니다.');

  const named = Object.entries(variables).map(([mark, value]) => [
    /^#\{(.+)\}$/.exec(mark)?.[1],
    value,
  ]);
  const filled = fillTemplate(name as TemplateName, Object.fromEntries(named));
  if (to !== ODD_NUMBERS.noKakaoTalk) return { channel, text: filled, statusCode };
  return { channel: '문자', text: filled, statusCode: disableSms ? '3104' : DELIVERED };
}
