import { useSite } from '@workation/shared/host';
import { INSTANT_HOLD_MINUTES, WAIT_HOURS } from '@workation/shared/rules/booking-status';
import {
  SURCHARGE_NAME,
  SURCHARGE_PERCENT,
  SURCHARGE_PURPOSE,
} from '@workation/shared/rules/price';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';
import { type Article, LegalDocument } from './legal-document';

const articles = (company: string): Article[] => [
  [
    '목적',
    `이 약관은 ${company}(이하 "회사")의 워케이션 예약 서비스를 이용할 때 회사와 회원이 갖는 권리와 의무를 정합니다.`,
  ],
  [
    '회사의 지위',
    '회사는 통신판매중개자이며 통신판매의 당사자가 아닙니다. 상품의 정보와 제공에 대한 책임은 그 상품을 등록한 호스트에게 있습니다.',
    '회사는 회원이 예약을 요청하기 전에 호스트의 상호, 대표자, 주소, 연락처와 사업자등록번호를 보여 줍니다.',
  ],
  [
    '회원 가입과 탈퇴',
    '만 14세 이상이면 이메일 인증이나 소셜 계정으로 가입할 수 있습니다.',
    '회원은 내 정보 화면에서 언제든 탈퇴할 수 있습니다. 끝나지 않은 예약, 환불 또는 지원금 신청이 있으면 그 일이 끝난 뒤에 탈퇴할 수 있습니다.',
    '회사는 서비스를 부정하게 이용한 회원에게 사유를 알리고 이용을 정지할 수 있습니다. 정지된 동안에도 결제한 예약과 환불은 그대로이며, 1:1 문의로 이의를 낼 수 있습니다.',
  ],
  [
    '예약의 성립',
    '예약은 회원의 요청을 호스트가 승인하고 회원이 결제를 마친 때에 성립합니다.',
    `승인과 결제의 기한은 각각 ${WAIT_HOURS}시간이며, 체크인 당일이 먼저 끝나면 그때까지입니다. 기한이 지난 예약은 비용 없이 만료됩니다.`,
    `바로 예약 패키지는 승인 없이 결제를 마친 때에 성립합니다. 결제 기한은 ${INSTANT_HOLD_MINUTES}분이며, 계좌이체를 고르면 위의 기한을 따릅니다.`,
    '요청한 뒤에 가격이나 환불 규정이 바뀌어도 그 예약에는 요청할 때의 조건을 적용합니다.',
  ],
  [
    '요금',
    '숙소 요금은 묵는 밤마다의 객실 가격을 더해 객실 수를 곱한 금액이고, 그 밖의 상품은 가격에 수량을 곱한 금액입니다. 객실 가격과 최소 숙박 일수는 날짜에 따라 다를 수 있습니다.',
    `${SURCHARGE_NAME}는 ${SURCHARGE_PURPOSE} 상품 금액의 ${SURCHARGE_PERCENT}%이고 1원 미만은 버리며, 지원금을 받지 않는 예약도 같습니다.`,
  ],
  [
    '취소와 환불',
    '결제하기 전에는 비용 없이 취소할 수 있습니다.',
    '결제 후 24시간 안의 취소는 체크인 당일 0시 전까지 전액 환불합니다.',
    '그 밖에는 남은 날짜와 성수기·주말 여부에 따라 일부를 공제합니다. 정확한 환불 금액은 결제 전과 취소 전에 화면에 표시합니다.',
    '체크인 다음 날까지 아무 상품도 이용하지 않으면 호스트가 노쇼로 처리할 수 있습니다. 이때 지난 밤은 전액, 남은 밤은 당일 취소 기준으로 공제합니다.',
    '호스트의 사정이나 천재지변으로 취소되면 전액 환불합니다.',
    `${SURCHARGE_NAME}는 지원금을 신청하기 전이라면 함께 환불합니다.`,
  ],
  [
    '예약의 변경',
    `결제한 예약은 체크아웃 날까지 변경을 요청할 수 있습니다. 변경은 호스트가 승인하고 차액을 결제한 때에 성립하며, 기한은 각각 ${WAIT_HOURS}시간입니다. 지난 밤과 이미 이용한 상품은 뺄 수 없습니다.`,
    '그대로 두는 상품에는 결제한 가격을, 더하는 상품에는 요청할 때의 가격을 적용합니다. 상품 금액이 줄면 그때 취소할 경우의 공제액 중 줄어든 비율만큼을 수수료로 받습니다.',
    '변경한 뒤에 취소하면 변경할 때의 공제액에서 이미 낸 수수료를 뺀 금액 이상을 공제합니다.',
  ],
  [
    'QR 패스',
    'QR 패스를 가진 사람은 누구나 예약 상품을 이용할 수 있습니다. 회원은 일행이 아닌 사람에게 패스를 보여 주거나 넘기지 않아야 합니다.',
  ],
  [
    '정책 지원금',
    '화면에 보이는 지원금은 예상 금액입니다. 지급 여부와 금액은 사업을 운영하는 기관이 심사하여 정합니다.',
    '회원은 사실과 다른 서류나 근무 기록을 제출해서는 안 됩니다.',
  ],
  [
    '약관의 변경',
    '약관을 바꿀 때에는 시행 7일 전부터 공지사항으로 알립니다. 회원에게 불리한 변경은 30일 전부터 알립니다.',
  ],
  [
    '분쟁의 해결',
    '불만이나 분쟁은 1:1 문의 또는 고객센터로 접수할 수 있습니다.',
    '이 약관에 없는 사항은 대한민국 법령과 소비자분쟁해결기준을 따릅니다.',
  ],
];

export default function TermsPage(): ReactNode {
  const { operator } = useSite();
  return (
    <LegalDocument title="이용약관" articles={articles(operator.name)}>
      <Card title="사업자 정보">
        <Facts
          items={[
            ['상호', operator.name],
            ['대표자', operator.representative],
            ['주소', operator.address],
            ['사업자번호', operator.businessNo],
            ['통신판매업', operator.mailOrderNo],
            ['전화', operator.phone],
            ['이메일', operator.email],
          ]}
        />
      </Card>
    </LegalDocument>
  );
}
