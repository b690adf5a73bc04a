import { ApiError, errorMessage } from '@workation/shared/client';
import type { Payment } from '@workation/shared/contracts/payments';
import { useParams, useSearchParams } from '@workation/shared/host';
import { formatWon } from '@workation/shared/rules/price';
import { Button } from '@workation/shared/ui/button';
import type { IconName } from '@workation/shared/ui/icon';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Empty } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import styles from './payment.module.css';
import { isClosedByGuest } from './toss-window';
import { useCardConfirmation } from './use-card-confirmation';

interface Outcome {
  icon: IconName;
  title: string;
  description: string;
  canPayAgain?: boolean;
}

const CHECKING: Outcome = {
  icon: 'clock',
  title: '결제를 확인하고 있습니다',
  description: '다시 결제하지 말고 잠시 기다려 주세요. 결과가 나오면 이 화면에 표시됩니다.',
};

function notPaid(description: string): Outcome {
  return { icon: 'alert', title: '결제되지 않았습니다', description, canPayAgain: true };
}

function outcomeOf({ status, applied, amount, failure }: Payment): Outcome {
  if (status === 'FAILED') return notPaid(failure ?? '카드 결제가 승인되지 않았습니다.');
  if (status !== 'DONE') return CHECKING;
  if (applied) {
    const description = `${formatWon(amount)}이 결제되어 예약이 확정되었습니다.`;
    return { icon: 'check', title: '결제가 완료되었습니다', description };
  }
  const description = `승인되는 사이에 예약 상태가 바뀌어 ${formatWon(amount)}을 카드로 돌려드립니다.`;
  return { icon: 'alert', title: '결제 금액을 돌려드립니다', description };
}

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

function Confirmation({ id, returned }: { id: string; returned: URLSearchParams }): ReactNode {
  const { data, error, isFetching, refetch } = useCardConfirmation(id, returned);
  if (data || !error) return <Result id={id} outcome={data ? outcomeOf(data) : CHECKING} />;

  const isRefusal = error instanceof ApiError && error.status >= 400 && error.status < 429;
  if (isRefusal) return <Result id={id} outcome={notPaid(errorMessage(error))} />;
  // The card may well have been charged, so this must not read as a failure to pay.
  const description = '결제가 되었을 수 있으니 다시 결제하지 말고 결과를 다시 확인해 주세요.';
  return (
    <Result id={id} outcome={{ icon: 'alert', title: '결제 결과를 받지 못했습니다', description }}>
      <Button busy={isFetching} onClick={() => refetch()}>
        결과 다시 확인
      </Button>
    </Result>
  );
}

export default function PaymentResultPage(): ReactNode {
  const { id = '', outcome } = useParams();
  const [returned] = useSearchParams();
  if (outcome === 'success') return <Confirmation id={id} returned={returned} />;
  const cause = isClosedByGuest(returned.get('code'))
    ? '결제창을 닫았습니다.'
    : returned.get('message');
  return <Result id={id} outcome={notPaid(`${cause ?? ''} 청구된 금액은 없습니다.`.trim())} />;
}
