import { formatWon } from '@workation/shared/rules/price';
import { type Goodwill, decide, grantGoodwill } from '../../bookings';
import type { Services, Trx } from '../../platform';
import { refundExcess } from './owe-refund';

export function refundGoodwill(services: Services, trx: Trx, goodwill: Goodwill): Promise<void> {
  return decide(services, trx, goodwill, '부분 환불', async (booking) => {
    const granted = await grantGoodwill(services, trx, booking, goodwill);
    await refundExcess(services, trx, granted, 'GOODWILL');
    return `${formatWon(goodwill.amount)}, ${goodwill.borneBy === 'HOST' ? '호스트' : '운영자'} 부담`;
  });
}
