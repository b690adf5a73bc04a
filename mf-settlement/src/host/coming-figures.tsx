import type { UseQueryResult } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { Coming } from '@workation/shared/contracts/settlement';
import { formatDay } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import type { ReactNode } from 'react';
import { Tiles } from '../tiles';
import { PAGE_SIZE, useBooks } from '../use-books';

export function useComing(page: number): UseQueryResult<Coming> {
  return useBooks(['coming', page], () =>
    api('GET /api/console/settlements/coming', { query: { page, size: PAGE_SIZE } }),
  );
}

export function ComingFigures({ coming }: { coming: Coming }): ReactNode {
  return (
    <Tiles
      figures={{
        [`${formatDay(coming.nextWeek)} 정산 예정`]: formatWon(coming.nextPayable),
        '그 뒤에 정산할 금액': formatWon(coming.laterPayable),
        '새 예약의 수수료 (부가세 별도)': `${coming.percent}%`,
      }}
    />
  );
}
