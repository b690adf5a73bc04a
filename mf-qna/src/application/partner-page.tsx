import type { ReactNode } from 'react';
import { ApplicationScreen, type Benefit } from './application-screen';

const BENEFITS: Benefit[] = [
  {
    icon: 'calendar',
    title: '평일에도 머무는 손님',
    text: '숙소와 오피스, 식사와 체험을 패키지 하나로 묶어 소개합니다.',
  },
  {
    icon: 'check',
    title: '예약은 직접 승인',
    text: '날짜별 객실 수를 정해 두고, 받을 수 있는 예약만 승인하세요.',
  },
  {
    icon: 'qr',
    title: '휴대폰이 곧 프런트',
    text: '별도 장비 없이 QR 패스를 찍어 체크인과 이용 내역을 기록합니다.',
  },
];

export default function PartnerPage(): ReactNode {
  return (
    <ApplicationScreen
      kind="PARTNER"
      description="상담을 마치면 호스트 계정 초대 메일을 보내 드립니다."
      headline="일하러 오는 여행자를 맞이해 보세요"
      benefits={BENEFITS}
    />
  );
}
