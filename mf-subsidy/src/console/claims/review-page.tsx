import type { Claim, Review } from '@workation/shared/contracts/subsidy/claims';
import { Link, useParams } from '@workation/shared/host';
import { formatInstant } from '@workation/shared/rules/dates';
import { formatStay } from '@workation/shared/rules/format-stay';
import { formatWon } from '@workation/shared/rules/price';
import { Badge } from '@workation/shared/ui/badge';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import { Page } from '@workation/shared/ui/page';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { AmountChange, type Direction } from '../../evidence/amount-change';
import { Attendance } from '../../evidence/attendance';
import { ClaimBreakdown } from '../../evidence/claim-breakdown';
import { ClaimHistory } from '../../evidence/claim-history';
import { DocumentList } from '../../evidence/document-list';
import { Note } from '../../layout/note';
import { formatMember } from '../../stay/accepted-by';
import { BookedLines } from '../../stay/booked-lines';
import { RuleFacts } from '../../stay/rule-facts';
import { StatusBadge } from '../../stay/status-badge';
import { StayFacts } from '../../stay/stay-facts';
import { TwoColumns } from '../../layout/two-columns';
import { DecisionForm } from './decision-form';
import { useReview } from './use-claims';

function adviceOn({ approved }: Claim): Record<Direction, string> {
  return {
    less:
      approved === null
        ? '이 금액을 넘겨 승인할 수 없습니다. 감액 승인하거나 보완을 요청해 주세요.'
        : '승인한 금액은 지급할 수 없어 지급 명단에서 뺐습니다. 보완을 요청해 다시 청구하게 해 주세요.',
    more: '청구 금액까지만 승인할 수 있습니다. 보완을 요청하면 참가자가 늘어난 금액으로 다시 청구합니다.',
  };
}

function Overlaps({ overlaps }: Pick<Review, 'overlaps'>): ReactNode {
  if (overlaps.length === 0)
    return <Callout tone="success">같은 사람의 겹치는 청구가 없습니다.</Callout>;
  return (
    <Callout tone="warning">
      <strong>같은 회원이나 같은 계좌로 일정이 겹치는 청구가 있습니다.</strong>
      {overlaps.map((other, index) => (
        <p key={index}>
          {other.id === null ? (
            '다른 기관'
          ) : (
            <Link to={`/console/claims/${other.id}`}>{other.id}번 청구</Link>
          )}
          {` · ${other.programmeName} · ${formatStay(other)} · ${other.status}`}
        </p>
      ))}
    </Callout>
  );
}

function ReviewView({ review }: { review: Review }): ReactNode {
  const { name, email, employerRegion, consentedAt, claim, stay, documents, paidAt } = review;
  const { acceptedBy } = review;
  return (
    <>
      <AmountChange claim={claim} advice={adviceOn(claim)} />
      {acceptedBy?.isOther && (
        <Callout tone="warning">
          초대받은 이메일과 다른 계정인 {formatMember(acceptedBy)}에서 수락하고 청구했습니다. 서류와
          예금주가 본인 것인지 확인해 주세요.
        </Callout>
      )}
      <Overlaps overlaps={review.overlaps} />
      <TwoColumns
        aside={
          <>
            <DecisionForm claim={claim} />
            <Card title="청구 내역">
              <ClaimHistory claim={claim} />
            </Card>
            <Card title="예약할 때의 기준">
              <RuleFacts rule={stay.rule} />
            </Card>
          </>
        }
      >
        <Card title="청구인" actions={<StatusBadge status={claim.status} />}>
          <Facts
            items={[
              ['이름', name],
              ['이메일', email || '없음'],
              acceptedBy ? ['수락한 계정', formatMember(acceptedBy)] : null,
              ['근무지', employerRegion],
              consentedAt ? ['동의', formatInstant(consentedAt)] : null,
            ]}
          />
        </Card>
        <Card title="금액 근거">
          <ClaimBreakdown evidence={review} receipts={claim.receipts} total="기준에 따른 금액" />
        </Card>
        <Card title="서류와 영수증">
          <DocumentList documents={documents} beside={({ kind }) => <Badge>{kind}</Badge>} />
          <Note>
            {documents.length > 0 ? '서류를 열면 감사 기록에 남습니다.' : '첨부파일 없음'}
          </Note>
        </Card>
        <Card title="근무 기록">
          <Attendance evidence={review} />
        </Card>
        <Card title="예약과 결제">
          <StayFacts stay={stay} />
          <Facts
            items={[
              ['참가자', `${review.participants}명`],
              paidAt
                ? ['결제', `${formatWon(review.totalPrice)} · ${formatInstant(paidAt)}`]
                : null,
            ]}
          />
          <BookedLines lines={review.lines} />
        </Card>
      </TwoColumns>
    </>
  );
}

export default function ReviewPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Page title={`${id}번 청구 심사`} back={{ to: '/console/claims', label: '지원금 심사' }}>
      <QueryState query={useReview(id)}>
        {(review) => <ReviewView key={id} review={review} />}
      </QueryState>
    </Page>
  );
}
