import { errorMessage } from '@workation/shared/client';
import type { OwnTaxDocument, TaxDocument } from '@workation/shared/contracts/papers';
import { useDialogs, useParams } from '@workation/shared/host';
import { formatInstant } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { taxDocumentLabel } from '@workation/shared/rules/tax-documents';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Page } from '@workation/shared/ui/page';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import styles from '../payment/payment.module.css';
import { TaxRequestForm } from './tax-request-form';
import { useTaxDocument, useTaxRequest } from './use-tax-document';

interface RequestedProps extends Omit<OwnTaxDocument, 'document'> {
  id: string;
  document: TaxDocument;
}

function Standing({ amount, obstacle, document }: RequestedProps): ReactNode {
  if (!document.issuedAt) {
    return (
      <Callout tone="info">{obstacle ?? '신청했습니다. 담당자가 발급하면 알려 드립니다.'}</Callout>
    );
  }
  if (document.issuedAmount === amount) return <Callout tone="success">발급이 끝났습니다.</Callout>;
  return (
    <Callout tone="info">
      결제 금액이 바뀌어, 담당자가 {formatWon(amount)}으로 고쳐 발급합니다.
    </Callout>
  );
}

function Requested(props: RequestedProps): ReactNode {
  const { kind, recipient, issuedAt, issuedAmount, approvalNo } = props.document;
  const request = useTaxRequest(props.id);
  const { alert } = useDialogs();
  const withdraw = (): void =>
    request.mutate(null, { onError: (error) => void alert(errorMessage(error)) });
  return (
    <>
      <Standing {...props} />
      <Facts
        items={[
          ['종류', taxDocumentLabel(kind)],
          ...recipient.map(({ label, value }) => [label, value] as const),
          ['금액', formatWon(issuedAmount ?? props.amount)],
          issuedAt !== null && ['발급 일시', formatInstant(issuedAt)],
          approvalNo !== null && ['승인번호', approvalNo],
        ]}
      />
      {!issuedAt && (
        <Button variant="secondary" busy={request.isPending} onClick={withdraw}>
          신청 철회
        </Button>
      )}
    </>
  );
}

export default function PapersPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useTaxDocument(id);
  return (
    <Page
      title="증빙 서류"
      width="medium"
      back={{ to: `/mypage/booking/${id}`, label: '예약 상세' }}
    >
      <QueryState query={query} errorTitle="예약을 불러오지 못했습니다">
        {({ document, ...own }) => (
          <>
            <Card title="거래명세서">
              <p className={styles.note}>
                품목별 공급가액과 부가세가 적힌 서류를 바로 인쇄할 수 있습니다.
              </p>
              <LinkButton variant="secondary" to={`/booking/${id}/trade-statement`}>
                거래명세서 보기
              </LinkButton>
            </Card>
            <Card title="세금계산서·현금영수증">
              {document && <Requested id={id} document={document} {...own} />}
              {!document && own.obstacle && <Callout tone="neutral">{own.obstacle}</Callout>}
              {!document && !own.obstacle && (
                <>
                  <p>계좌이체로 결제한 {formatWon(own.amount)}에 대해 신청할 수 있습니다.</p>
                  <TaxRequestForm bookingId={id} />
                </>
              )}
            </Card>
          </>
        )}
      </QueryState>
    </Page>
  );
}
