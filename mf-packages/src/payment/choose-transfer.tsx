import { useQueryClient } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import { useAction } from '@workation/shared/forms/use-action';
import { formatDeadline } from '@workation/shared/rules/dates';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { FormError } from '@workation/shared/ui/plain-form';
import type { ReactNode } from 'react';
import styles from './payment.module.css';
import { bookingKey } from './use-booking-money';

/** The account shows only afterwards, so that nobody transfers against a hold that is about to end. */
export function ChooseTransfer({ id, deadline }: { id: number; deadline: string }): ReactNode {
  const client = useQueryClient();
  const choice = useAction({
    send: () => api('POST /api/booking/{id}/transfer', { params: { id } }),
    onSettled: () => client.invalidateQueries({ queryKey: bookingKey(id) }),
  });

  return (
    <Card title="계좌이체">
      <p className={styles.note}>
        계좌이체를 고르면 입금 계좌를 보여 드리고, 객실을 {formatDeadline(deadline)} 잡아 둡니다.
      </p>
      <FormError error={choice.error} />
      <Button
        variant="secondary"
        size="large"
        block
        busy={choice.isPending}
        onClick={() => choice.mutate()}
      >
        계좌이체로 결제
      </Button>
    </Card>
  );
}
