import type { DeskCard, DeskPerson } from '@workation/shared/contracts/checkins/replies';
import { useToday } from '@workation/shared/host';
import { officeScanLabel } from '@workation/shared/rules/checkins';
import { formatDay } from '@workation/shared/rules/dates';
import { Badge } from '@workation/shared/ui/badge';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { type ReactNode, useState } from 'react';
import { OfficeTime } from '../../attendance/office-time';
import type { Desk } from '../use-desk';
import styles from './card.module.css';
import { CorrectionDialog } from './correction-dialog';
import { officeScan } from './desk-scans';
import { correctableDays, isHostsCard, mayPassDoor } from './open-days';
import { RecordList } from './record-list';
import { useAmendments } from './use-amendments';

interface PersonPanelProps {
  desk: Desk;
  card: DeskCard;
  person: DeskPerson;
}

export function PersonPanel({ desk, card, person }: PersonPanelProps): ReactNode {
  const { undoOfficeScan } = useAmendments(desk);
  const days = correctableDays(card, useToday());
  const [isCorrecting, setCorrecting] = useState(false);
  const { name, inside, scans, missingOutDays } = person;

  return (
    <div className={styles.entry} role="group" aria-label={name}>
      <div className={styles.summary}>
        <h3>
          {name} {person.scanned && <Badge tone="brand">스캔한 패스</Badge>}
        </h3>
        <div className={styles.controls}>
          {isHostsCard(card) && (
            <Button
              variant="quiet"
              disabled={days.length === 0}
              onClick={() => setCorrecting(true)}
            >
              정정
            </Button>
          )}
          {['I', 'O'].map((div) => (
            <Button
              key={div}
              disabled={!mayPassDoor(card, person) || inside === (div === 'I')}
              onClick={() => !desk.isRecording && desk.record(officeScan(person))}
            >
              {officeScanLabel(div)}
            </Button>
          ))}
        </div>
      </div>
      <OfficeTime attendance={person} />
      {missingOutDays.length > 0 && (
        <Callout tone="warning">
          {missingOutDays.map(formatDay).join(', ')} 퇴실 기록이 없거나 분명하지 않습니다.
        </Callout>
      )}
      {scans.length > 0 && (
        <details open={missingOutDays.length > 0}>
          <summary className={styles.muted}>출입 기록 {scans.length}건</summary>
          <RecordList
            records={scans}
            labelOf={({ div }) => officeScanLabel(div)}
            undo={undoOfficeScan}
          />
        </details>
      )}
      {isCorrecting && (
        <CorrectionDialog
          desk={desk}
          person={person}
          days={days}
          onClose={() => setCorrecting(false)}
        />
      )}
    </div>
  );
}
