import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { SURCHARGE_LABEL } from '@workation/shared/rules/price';

export interface Consent {
  /** The booking form's field. */
  name: 'privacy' | 'proxy';
  label: string;
  whenMissing: string;
  /** Named beside the box, without opening the terms. */
  recipient: string;
  terms: [heading: string, text: string][];
}

/** Each booking stores `BOOKING_CONSENT_VERSION`; raise it with any change to these words. */
export function consentsFor({ regType, agency, host }: PackageDetail): Consent[] {
  const hostName = host.name || '이 패키지의 호스트';
  const agencyName = agency || '지원사업을 운영하는 기관';
  const privacy: Consent = {
    recipient: hostName,
    name: 'privacy',
    label: '개인정보 수집·이용 및 제공 동의',
    whenMissing: '개인정보 수집·이용에 동의해 주세요.',
    terms: [
      ['목적', '예약 접수와 승인, 결제와 환불, 현장에서의 예약 확인'],
      ['항목', '이름, 이메일, 휴대폰 번호, 예약 내용, 도착 예정 시각, 요청 사항'],
      [
        '제공받는 자',
        `${hostName} (현장 직원과 제휴 업체에는 이름과 예약 내용, 프런트에는 도착 예정 시각과 요청 사항도 보입니다)`,
      ],
      ['보유 기간', '계약과 결제 기록은 전자상거래법에 따라 5년'],
      ['거부할 권리', '동의하지 않을 수 있으나, 그 경우 예약할 수 없습니다.'],
    ],
  };
  const proxy: Consent = {
    recipient: agencyName,
    name: 'proxy',
    label: '정책 지원금 대리 신청 동의',
    whenMissing: '정책 지원금 대리 신청에 동의해 주세요.',
    terms: [
      ['목적', '지원금을 신청하는 경우, 그 대리 신청과 심사, 지급'],
      ['수수료', `지원금을 받는지와 관계없이 ${SURCHARGE_LABEL}가 붙습니다.`],
      ['항목', '이름, 연락처, 소속 회사, 예약·결제 내역, 오피스 이용 기록, 증빙 서류, 지급 계좌'],
      ['제공받는 자', agencyName],
      ['보유 기간', '지원금 신청일부터 5년'],
      ['거부할 권리', '동의하지 않을 수 있으나, 그 경우 이 패키지는 예약할 수 없습니다.'],
    ],
  };
  return regType === 'GOVERNMENT' ? [privacy, proxy] : [privacy];
}
