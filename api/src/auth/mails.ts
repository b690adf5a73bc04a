import type { Mail, Services } from '../platform';
import { LINK_HOURS } from './mailed-links';

const NOT_ASKED = '요청한 적이 없다면 이 메일은 무시해 주세요.';

function mail(to: string, subject: string, ...paragraphs: string[]): Mail {
  return { to, subject: `[워케이션] ${subject}`, text: paragraphs.join('\n\n') };
}

/** Anyone can have this sent to any address, so it repeats nothing that they typed. */
export function verificationMail({ settings }: Services, to: string, token: string): Mail {
  return mail(
    to,
    '이메일 인증을 완료해 주세요',
    '워케이션에 가입해 주셔서 감사합니다. 아래 링크를 열면 가입이 끝납니다.',
    `${settings.PUBLIC_URL}/verify?token=${token}`,
    `링크는 ${LINK_HOURS.join}시간 동안 유효합니다. ${NOT_ASKED}`,
  );
}

export function passwordResetMail({ settings }: Services, to: string, token: string): Mail {
  return mail(
    to,
    '비밀번호 재설정 안내',
    '아래 링크에서 새 비밀번호를 정해 주세요.',
    `${settings.PUBLIC_URL}/password/reset?token=${token}`,
    `링크는 ${LINK_HOURS.reset}시간 동안 한 번만 쓸 수 있습니다. ${NOT_ASKED}`,
  );
}

export function passwordChangedMail({ settings }: Services, to: string): Mail {
  return mail(
    to,
    '비밀번호가 변경되었습니다',
    '계정의 비밀번호가 변경되어 다른 기기에서는 모두 로그아웃되었습니다.',
    '직접 바꾸지 않았다면 아래 링크에서 바로 비밀번호를 재설정해 주세요.',
    `${settings.PUBLIC_URL}/password/forgot`,
  );
}

export function invitationMail(
  { settings }: Services,
  { email, name, token, days }: { email: string; name: string; token: string; days: number },
): Mail {
  return mail(
    email,
    '호스트로 초대합니다',
    `${name}님, 워케이션의 호스트가 되어 주세요. 아래 링크에서 초대를 수락하면 패키지를 등록하고 예약을 받을 수 있습니다.`,
    `${settings.PUBLIC_URL}/join/invitation?token=${token}`,
    `링크는 ${days}일 동안 한 번만 쓸 수 있습니다.`,
  );
}
