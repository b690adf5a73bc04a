import { useQuery } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import { useToday } from '@workation/shared/host';
import { formatDay } from '@workation/shared/rules/dates';
import { SURCHARGE_LABEL } from '@workation/shared/rules/price';
import { NIGHT_KIND_LABELS, type RefundPolicy } from '@workation/shared/rules/refund';
import { Card } from '@workation/shared/ui/card';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import type { Booking } from '../booking-panel/use-booking';
import { RefundNotes, RefundSchedule } from './refund-schedule';
import styles from './refund-schedule.module.css';
import { type Stay, refundTable } from './refund-table';

const formatMonthDay = (text: string): string =>
  `${Number(text.slice(0, 2))}월 ${Number(text.slice(3))}일`;

function RefundRates({ policy, stay }: { policy: RefundPolicy; stay?: Stay }): ReactNode {
  const { kinds, rows } = refundTable(policy, stay);
  const seasons = policy.peakSeasons.map(
    ({ from, to }) => `${formatMonthDay(from)}~${formatMonthDay(to)}`,
  );
  return (
    <div className={styles.schedule}>
      <table className={styles.rates} aria-label="취소 시점별 환불 비율">
        <thead>
          <tr>
            <th scope="col">취소 시점</th>
            {kinds.map((kind) => (
              <th key={kind} scope="col">
                {NIGHT_KIND_LABELS[kind]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ when, refunds }) => (
            <tr key={when}>
              <th scope="row">{when}</th>
              {refunds.map((percent, column) => (
                <td key={column}>{percent === 100 ? <strong>전액</strong> : `${percent}%`}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <RefundNotes graceHours={policy.graceHours}>
        <li>
          비율은 밤마다 따로 적용합니다. 주말은 금·토요일과 공휴일 전날 밤입니다.
          {seasons.length > 0 && ` 성수기는 ${seasons.join(', ')}입니다.`}
        </li>
      </RefundNotes>
    </div>
  );
}

/** Percents until there are dates and options, and then the server's amounts for exactly those. */
export function CancellationTerms(props: { booking: Booking; hasFee: boolean }): ReactNode {
  const { selection, nights, lines, quote } = props.booking;
  const today = useToday();
  const rules = useQuery({
    queryKey: ['public-refund-rules'],
    queryFn: () => api('GET /api/refund-rules'),
  });
  const stay = nights > 0 ? { ...selection, today } : undefined;
  const quoted =
    stay && lines.length > 0 && quote.data && 'startDate' in quote.data ? quote.data : undefined;
  const [from, to] = quoted ? [quoted.startDate, quoted.endDate] : [stay?.checkIn, stay?.checkOut];

  return (
    <Card title="취소·환불 규정">
      <p className={styles.lead}>
        {from && to
          ? `${formatDay(from)} ~ ${formatDay(to)} 일정을 취소하면 돌려받는 ${quoted ? '금액' : '비율'}입니다.`
          : '체크인까지 남은 날에 따라 돌려받는 비율입니다. 날짜와 객실을 고르면 금액으로 보여 드립니다.'}
        {props.hasFee && ` ${SURCHARGE_LABEL}는 지원금을 청구하기 전이면 모두 돌려받습니다.`}
      </p>
      {quoted ? (
        <RefundSchedule schedule={quoted.refundSchedule} />
      ) : (
        <QueryState query={rules} errorTitle="취소 규정을 불러오지 못했습니다">
          {(policy) => <RefundRates policy={policy} stay={stay} />}
        </QueryState>
      )}
    </Card>
  );
}
