import type { ReactNode } from 'react';
import { ApplicationScreen, type Benefit } from './application-screen';

const BENEFITS: Benefit[] = [
  {
    icon: 'desk',
    title: '일이 되는 공간',
    text: '좌석과 모니터, 회의실까지 확인하고 팀에 맞는 곳을 찾아 드립니다.',
  },
  {
    icon: 'user',
    title: '명단은 엑셀 그대로',
    text: '정부 지원 패키지는 명단을 올리면 참가자마다 초대와 QR 패스가 갑니다.',
  },
  {
    icon: 'clock',
    title: '근무 기록부터 지원금까지',
    text: '오피스 이용 시간이 자동으로 쌓여 지원금 신청 자료가 됩니다.',
  },
];

export default function BusinessPage(): ReactNode {
  return (
    <ApplicationScreen
      kind="BUSINESS"
      description="인원과 일정을 알려 주시면 알맞은 패키지를 제안해 드립니다."
      headline="우리 팀 워케이션, 준비는 가볍게"
      benefits={BENEFITS}
    />
  );
}
