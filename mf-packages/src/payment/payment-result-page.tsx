import { ApiError, errorMessage } from '@workation/shared/client';
import { useParams, useSearchParams } from '@workation/shared/host';
import { Button } from '@workation/shared/ui/button';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Empty, ErrorState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import {
  CHECKING,
  type Outcome,
  UNKNOWN,
  chargedOutcome,
  outcomeAfterFailure,
} from './payment-outcome';
import styles from './payment.module.css';
import { isClosedByGuest } from './toss-window';
import { useBookingMoney } from './use-booking-money';
import { useCardConfirmation } from './use-card-confirmation';

function Result({
  id,
  outcome,
  children,
}: {
  id: string;
  outcome: Outcome;
  children?: ReactNode;
}): ReactNode {
  const { canPayAgain, ...wording } = outcome;
  return (
    <div className={styles.result} aria-live="polite">
      <Empty as="h1" {...wording}>
        {children}
        {canPayAgain && <LinkButton to={`/booking/${id}/pay`}>결제 화면으로</LinkButton>}
        <LinkButton
          variant={outcome.icon === 'check' ? 'primary' : 'secondary'}
          to={`/mypage/booking/${id}`}
        >
          예약 상세 보기
        </LinkButton>
      </Empty>
    </div>
  );
}

const isRefusal = (error: unknown): boolean =>
  error instanceof ApiError && error.status >= 400 && error.status < 429;

function Unknown({
  id,
  query,
}: {
  id: string;
  query: { isFetching: boolean; refetch(): unknown };
}): ReactNode {
  return (
    <Result id={id} outcome={UNKNOWN}>
      <Button busy={query.isFetching} onClick={() => query.refetch()}>
        결과 다시 확인
      </Button>
    </Result>
  );
}

/** Back reopens the window of an order that is over, so only the ledger can say "not paid". */
function Failure({ id, why }: { id: string; why: string }): ReactNode {
  const query = useBookingMoney(id);
  if (isRefusal(query.error))
    return <ErrorState as="h1" title="예약을 불러오지 못했습니다" error={query.error} />;
  if (query.error) return <Unknown id={id} query={query} />;
  const money = query.isFetchedAfterMount && query.data;
  return <Result id={id} outcome={money ? outcomeAfterFailure(money, why) : CHECKING} />;
}

function Confirmation({ id, returned }: { id: string; returned: URLSearchParams }): ReactNode {
  const query = useCardConfirmation(id, returned);
  const { data, error } = query;
  if (data?.status === 'FAILED') {
    return <Failure id={id} why={data.failure ?? '카드 결제가 승인되지 않았습니다.'} />;
  }
  if (data || !error) {
    return <Result id={id} outcome={data?.status === 'DONE' ? chargedOutcome(data) : CHECKING} />;
  }
  return isRefusal(error) ? (
    <Failure id={id} why={errorMessage(error)} />
  ) : (
    <Unknown id={id} query={query} />
  );
}

export default function PaymentResultPage(): ReactNode {
  const { id = '', outcome } = useParams();
  const [returned] = useSearchParams();
  if (outcome === 'success') return <Confirmation id={id} returned={returned} />;
  const cause = isClosedByGuest(returned.get('code'))
    ? '결제창을 닫았습니다.'
    : returned.get('message');
  return <Failure id={id} why={`${cause ?? ''} 청구된 금액은 없습니다.`.trim()} />;
}
