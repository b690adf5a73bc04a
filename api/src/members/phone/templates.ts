/**
 * Every phone message. Kakao reviews a template's exact text, so a reworded one has to be
 * registered again. docs/phone-messages.md lists them, and a test holds the two together.
 */
export const TEMPLATES = {
  code: '[워케이션] 인증번호는 #{인증번호}입니다. #{유효시간}분 안에 입력해 주세요.',
  requested: `[워케이션] 새 예약 요청이 있습니다.
#{예약}
#{일정}
#{기한} 승인하거나 반려해 주세요.
#{링크}`,
  expiring: `[워케이션] 답변하지 않은 예약 요청이 곧 만료됩니다.
#{예약}
#{일정}
#{기한} 승인하거나 반려해 주세요.
#{링크}`,
  approved: `[워케이션] 요청하신 예약이 승인되었습니다.
#{예약}
#{일정}
#{기한} #{금액}을 결제해 주세요.
#{링크}`,
  paid: `[워케이션] 결제가 완료되어 예약이 확정되었습니다.
#{예약}
#{일정}
#{링크}`,
  changeRequested: `[워케이션] 예약 변경 요청이 있습니다.
#{예약}
#{일정}
#{기한} 승인하거나 반려해 주세요.
#{링크}`,
  updated: `[워케이션] 예약의 진행 상황을 알려 드립니다.
#{내용}.
#{예약}
#{일정}
#{링크}`,
  arriving: `[워케이션] 예약하신 워케이션이 내일 시작됩니다.
#{예약}
#{일정}
#{도착안내}
QR 패스를 미리 한 번 열어 두면 인터넷이 안 되는 곳에서도 열립니다.
#{링크}`,
  asked: `[워케이션] 운영하시는 패키지에 새 문의가 있습니다.
#{패키지}
#{링크}`,
  answered: `[워케이션] 남기신 문의에 답변이 등록되었습니다.
#{링크}`,
} as const;

export type TemplateName = keyof typeof TEMPLATES;

type VariablesIn<Text> = Text extends `${string}#{${infer Name}}${infer Rest}`
  ? Name | VariablesIn<Rest>
  : never;

/** A template with each of its variables, but for those that the sender fills. */
export type PhoneMessage<Filled extends string = never> = {
  [Name in TemplateName]: {
    template: Name;
    variables: Record<Exclude<VariablesIn<(typeof TEMPLATES)[Name]>, Filled>, string>;
  };
}[TemplateName];

/** In one pass, so that a value which looks like a variable stays text. */
export function fillTemplate(name: TemplateName, variables: Record<string, string>): string {
  return TEMPLATES[name].replace(
    /#\{([^}]+)\}/g,
    (_, variable: string) => variables[variable] ?? '',
  );
}
