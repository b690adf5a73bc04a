import type { Dashboard } from '@workation/shared/contracts/bookings';
import { formatWon } from '@workation/shared/rules/price';
import { BarChart } from '@workation/shared/ui/bar-chart';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';
import styles from './dashboard.module.css';

type DayFigures = Dashboard['days'][number];

const occupancy = (sold: number, onSale: number): number =>
  onSale > 0 ? (sold / onSale) * 100 : 0;
const formatPercent = (percent: number): string => `${Number(percent.toFixed(1))}%`;

export function MonthFigures({
  dashboard: { days, packages },
}: {
  dashboard: Dashboard;
}): ReactNode {
  const total = (field: Exclude<keyof DayFigures, 'day'>): number =>
    days.reduce((sum, day) => sum + day[field], 0);
  const bars = (valueOf: (day: DayFigures) => number) =>
    days.map((day, index) => ({ label: `${index + 1}일`, value: valueOf(day) }));
  const [sold, onSale] = [total('roomsSold'), total('roomsOnSale')];

  return (
    <>
      <div className={styles.charts}>
        <Card title="매출">
          <p className={styles.figure}>
            <strong>{formatWon(total('revenue'))}</strong>
            체크인일 기준, 결제에서 환불을 뺀 금액
          </p>
          <BarChart label="일별 매출" bars={bars(({ revenue }) => revenue)} format={formatWon} />
        </Card>
        <Card title="객실 점유율">
          <p className={styles.figure}>
            <strong>{formatPercent(occupancy(sold, onSale))}</strong>
            판매 객실 {onSale.toLocaleString('ko-KR')}박 중 {sold.toLocaleString('ko-KR')}박 결제
          </p>
          <BarChart
            label="일별 객실 점유율"
            bars={bars(({ roomsSold, roomsOnSale }) => occupancy(roomsSold, roomsOnSale))}
            format={formatPercent}
          />
        </Card>
      </div>
      <Card title="매출 상위 패키지">
        {packages.length === 0 ? (
          <p className={styles.figure}>이 달에 체크인하는 결제 예약이 없습니다.</p>
        ) : (
          <Facts
            align="end"
            items={packages.map(({ name, bookings, revenue }) => [
              `${name} (${bookings}건)`,
              formatWon(revenue),
            ])}
          />
        )}
      </Card>
    </>
  );
}
