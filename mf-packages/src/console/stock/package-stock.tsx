import type { MonthStock } from '@workation/shared/contracts/catalog-console';
import { useForm, useWatch } from '@workation/shared/forms/form';
import { useToday } from '@workation/shared/host';
import { SelectFilter } from '@workation/shared/lists/filters';
import { addMonths, formatMonth, monthOf } from '@workation/shared/rules/months';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { Icon } from '@workation/shared/ui/icon';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Page } from '@workation/shared/ui/page';
import { Empty, QueryState } from '@workation/shared/ui/states';
import Radio from 'antd/es/radio';
import { type ReactNode, useState } from 'react';
import { NO_RANGE, pressNight } from './night-range';
import { NOTHING_TYPED, type RangeValues } from './range-fields';
import { RateForm } from './rate-form';
import { StockCalendar } from './stock-calendar';
import { StockForm } from './stock-form';
import styles from './stock-page.module.css';
import { useMonthStock } from './use-stock';
import { WeekendForm } from './weekend-form';

const SUBJECTS = ['재고', '요금'];

export function PackageStock({ packageId }: { packageId: string }): ReactNode {
  const [month, setMonth] = useState(monthOf(useToday()));
  const [roomId, setRoomId] = useState<number>();
  const [subject, setSubject] = useState('재고');
  const [form] = useForm<RangeValues>();
  const range = { ...NO_RANGE, ...useWatch([], { form, preserve: true }) };
  const stock = useMonthStock(packageId, month);

  const monthButtons = (
    <div className={styles.months}>
      <Button
        variant="secondary"
        size="small"
        aria-label="이전 달"
        onClick={() => setMonth(addMonths(month, -1))}
      >
        <Icon name="back" size={16} />
      </Button>
      <Button
        variant="secondary"
        size="small"
        aria-label="다음 달"
        onClick={() => setMonth(addMonths(month, 1))}
      >
        <Icon name="next" size={16} />
      </Button>
    </div>
  );

  const showRooms = ({ rooms }: MonthStock): ReactNode => {
    const room = rooms.find(({ id }) => id === roomId) ?? rooms[0];
    if (!room)
      return (
        <Empty
          icon="bed"
          title="이 패키지에는 아직 객실이 없습니다."
          description="패키지 편집에서 숙소와 객실을 추가해 주세요."
        />
      );
    return (
      <div className={styles.layout}>
        <div className={styles.forms}>
          {/* Named after the nights on show, which lag behind `month` while it loads. */}
          <Card title={formatMonth(monthOf(room.nights[0]?.night ?? month))} actions={monthButtons}>
            <SelectFilter
              label="객실"
              value={String(room.id)}
              options={rooms.map(({ id, name }) => ({ value: String(id), label: name }))}
              onChange={(id) => {
                setRoomId(Number(id));
                form.setFieldsValue(NOTHING_TYPED);
              }}
            />
            <StockCalendar
              nights={room.nights}
              range={range}
              onPress={(night) => form.setFieldsValue(pressNight(form.getFieldsValue(true), night))}
            />
            <p className={styles.note}>
              판매는 그날 밤에 내놓은 전체 객실, 대기는 승인이나 결제를 기다리는 객실, 확정은 결제를
              마친 객실, 막음은 예약 달력에서 막아 둔 객실입니다. 굵은 요금은 그 날짜에 따로 정한
              것입니다.
            </p>
          </Card>
          <WeekendForm key={room.id} room={room} />
        </div>
        <Card key={room.id} title="기간 한 번에 바꾸기">
          <Radio.Group
            block
            aria-label="바꿀 항목"
            optionType="button"
            options={SUBJECTS}
            value={subject}
            onChange={({ target }) => setSubject(String(target.value))}
          />
          {subject === '재고' ? (
            <StockForm room={room} form={form} />
          ) : (
            <RateForm room={room} form={form} />
          )}
        </Card>
      </div>
    );
  };

  return (
    <Page
      title="객실 재고·요금"
      description={stock.data?.packageName}
      back={{ to: '/console/stock', label: '다른 패키지 고르기' }}
      actions={
        <LinkButton variant="secondary" to={`/console/packages/${encodeURIComponent(packageId)}`}>
          패키지 편집
        </LinkButton>
      }
    >
      <QueryState query={stock} errorTitle="재고를 불러오지 못했습니다">
        {showRooms}
      </QueryState>
    </Page>
  );
}
