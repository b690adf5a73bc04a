import type { Site } from '@workation/shared/contracts/site';
import { useSite } from '@workation/shared/host';
import {
  APPLICATION_RETENTION_YEARS,
  COMPLAINT_RETENTION_YEARS,
} from '@workation/shared/rules/support';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';
import { type Article, LegalDocument } from './legal-document';

const articles = ({ name, hosting }: Site['operator']): Article[] => [
  [
    '처리 목적',
    `${name}(이하 "회사")의 개인정보 처리 목적은 회원 관리, 예약과 결제, 현장 이용 확인, 정책 지원금 신청 대행과 문의 응대입니다. 그 밖의 목적으로는 쓰지 않습니다.`,
  ],
  [
    '처리하는 항목',
    '가입: 이름, 이메일, 비밀번호. 소셜 가입은 제공자가 전달하는 식별 번호, 이름, 이메일과 프로필 사진',
    '선택 입력: 전화번호, 회사명, 사업자등록번호',
    '예약과 결제: 일정, 인원, 상품, 결제·환불 내역, 환불 계좌, 체크인과 이용 기록',
    '증빙 신청: 사업자등록번호, 상호, 대표자와 이메일, 또는 휴대폰 번호. 발급을 위해 그 패키지의 호스트에게 제공합니다.',
    '호스트 정산: 정산 계좌와 정산 내역',
    '정책 지원금: 참가자의 이름과 연락처, 직장 소재지, 증빙 서류, 오피스 이용 시간, 지급 계좌',
    '문의: 문의 내용과 첨부파일. 입점·기업 문의는 상호, 담당자 이름, 이메일, 연락처',
    '자동 생성: 접속 기기 정보, 접속 시각, IP 주소',
    '주민등록번호는 받지 않습니다. 서류를 올릴 때에는 주민등록번호를 가려 주세요.',
  ],
  [
    '보유 기간과 파기',
    '탈퇴하면 비밀번호, 로그인 정보, 소셜 계정 연결, 프로필, 위시리스트와 문의 첨부파일을 바로 지웁니다.',
    `전자상거래법에 따라 계약과 결제 기록은 5년, 불만과 분쟁 처리 기록은 ${COMPLAINT_RETENTION_YEARS}년 동안 따로 보관한 뒤 파기합니다.`,
    `입점·기업 문의는 접수일로부터 ${APPLICATION_RETENTION_YEARS}년 뒤에 파기합니다.`,
  ],
  [
    '제3자 제공',
    '예약을 요청하면 예약 이행을 위해 예약자의 이름, 연락처와 예약 내용을 그 패키지의 호스트에게 제공합니다.',
    '지원금 신청 대행에 동의하면 심사와 지급을 위해 신청 자료를 그 사업의 운영 기관에 제공합니다.',
    '받는 곳의 이름은 동의를 받는 화면에 표시합니다. 동의를 거부할 수 있으나, 그러면 예약이나 지원금 신청을 할 수 없습니다.',
  ],
  ['처리 위탁', '카드 결제와 환불: 토스페이먼츠', `서버 운영: ${hosting}`],
  [
    '정보주체의 권리',
    '내 정보 화면에서 정보를 고치거나 탈퇴할 수 있고, 설정 화면에서 내 데이터를 내려받을 수 있습니다.',
    '그 밖의 열람, 정정, 삭제와 처리 정지는 아래 보호책임자에게 요청할 수 있습니다.',
  ],
  [
    '쿠키와 브라우저 저장소',
    '로그인을 유지하고, 화면의 버전을 일정하게 보여 주고, 작성 중인 내용을 보관하는 데에만 씁니다. 광고나 추적에는 쓰지 않습니다.',
    '브라우저 설정에서 쿠키를 막을 수 있으나, 그러면 로그인이 유지되지 않습니다.',
  ],
  [
    '안전성 확보 조치',
    '비밀번호는 되돌릴 수 없는 형태로, 계좌번호는 암호화하여 저장합니다. 첨부파일은 본인과 담당자만 열 수 있으며, 담당자의 처리 내역은 모두 기록합니다.',
  ],
  [
    '권익 침해 구제',
    '개인정보침해 신고센터(국번 없이 118)나 개인정보 분쟁조정위원회(1833-6972)에 상담과 조정을 신청할 수 있습니다.',
  ],
];

export default function PrivacyPage(): ReactNode {
  const { operator } = useSite();
  return (
    <LegalDocument title="개인정보 처리방침" articles={articles(operator)}>
      <Card title="개인정보 보호책임자">
        <Facts
          items={[
            ['책임자', operator.representative],
            ['전화', operator.phone],
            ['이메일', operator.email],
          ]}
        />
      </Card>
    </LegalDocument>
  );
}
