import type { DeskCard, DeskLine } from '@workation/shared/contracts/checkins/replies';
import { useToday } from '@workation/shared/host';
import { categoryLabel } from '@workation/shared/rules/catalog';
import { standingRecord, stayRecordLabel, usedOf } from '@workation/shared/rules/checkins';
import { Badge } from '@workation/shared/ui/badge';
import { Button } from '@workation/shared/ui/button';
import Select from 'antd/es/select';
import { type ReactNode, useState } from 'react';
import type { Desk } from '../use-desk';
import styles from './card.module.css';
import { quantityChoices, quantityScan, stayScan } from './desk-scans';
import { MissedRecordDialog } from './missed-record-dialog';
import { correctableDays, isHostsCard } from './open-days';
import { RecordList } from './record-list';
import { useAmendments } from './use-amendments';

interface LineProps {
  desk: Desk;
  card: DeskCard;
  line: DeskLine;
}

/** Two buttons rather than one that changes, so that a double tap cannot check a guest out. */
function StayControls({ desk, card, line }: LineProps): ReactNode {
  const isIn = standingRecord(line.records, 'I') !== undefined;
  if (standingRecord(line.records, 'O')) return <Badge>체크아웃 완료</Badge>;
  return (['I', 'O'] as const).map((div) => (
    <Button
      key={div}
      disabled={card.refusal !== null || isIn === (div === 'I')}
      busy={desk.isRecording && isIn === (div === 'O')}
      onClick={() => desk.record(stayScan(card, line, div))}
    >
      {stayRecordLabel(div)}
    </Button>
  ));
}

function QuantityControls({ desk, card, line }: LineProps): ReactNode {
  const left = line.quantity - usedOf(line.records);
  const [wanted, setWanted] = useState(1);
  const quantity = Math.min(wanted, left);
  if (left <= 0) return <Badge>모두 사용</Badge>;
  return (
    <>
      <Select
        aria-label={`${line.name} 사용 수량`}
        disabled={card.refusal !== null}
        popupMatchSelectWidth={false}
        options={quantityChoices(line)}
        value={quantity}
        onChange={setWanted}
      />
      <Button
        disabled={card.refusal !== null}
        busy={desk.isRecording}
        onClick={() => desk.record(quantityScan(card, line, quantity))}
      >
        사용 처리
      </Button>
    </>
  );
}

export function LinePanel(props: LineProps): ReactNode {
  const { desk, card, line } = props;
  const { name, productName, productCategory, quantity, records } = line;
  const { undoCheckin } = useAmendments(desk);
  const days = correctableDays(card, useToday());
  const [isCorrecting, setCorrecting] = useState(false);
  const isStay = productCategory === 'ACCOMMODATION';
  const isDone = isStay ? standingRecord(records, 'O') : usedOf(records) >= quantity;
  const amount = isStay ? `${quantity}실` : `${quantity}개 중 ${usedOf(records)}개 사용`;
  return (
    <div className={styles.entry} role="group" aria-label={name}>
      <div className={styles.summary}>
        <div>
          <h3>{name}</h3>
          <p className={styles.muted}>
            {categoryLabel(productCategory)} · {productName} · <b>{amount}</b>
          </p>
        </div>
        <div className={styles.controls}>
          {!isDone && isHostsCard(card) && (
            <Button
              variant="quiet"
              aria-label={`${name} 정정`}
              disabled={days.length === 0}
              onClick={() => setCorrecting(true)}
            >
              정정
            </Button>
          )}
          {isStay ? <StayControls {...props} /> : <QuantityControls {...props} />}
        </div>
      </div>
      <RecordList
        records={records}
        labelOf={(record) => (isStay ? stayRecordLabel(record.div) : `${record.quantity}개 사용`)}
        undo={undoCheckin}
      />
      {isCorrecting && (
        <MissedRecordDialog
          desk={desk}
          bookingId={card.id}
          line={line}
          days={days}
          onClose={() => setCorrecting(false)}
        />
      )}
    </div>
  );
}
