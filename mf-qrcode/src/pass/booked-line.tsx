import type { PassLine } from '@workation/shared/contracts/checkins/replies';
import { stayRecordLabel } from '@workation/shared/rules/checkins';
import { formatInstant } from '@workation/shared/rules/dates';
import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';
import styles from './pass.module.css';

type Checkin = PassLine['qrCheckins'][number];

function StayRecord({ div, createdAt }: Checkin): ReactNode {
  return (
    <li className={styles.stayRecord} data-div={div}>
      <strong>{stayRecordLabel(div)}</strong>
      <time dateTime={createdAt}>{formatInstant(createdAt)}</time>
    </li>
  );
}

function UseRecord({ quantity, createdAt }: Checkin): ReactNode {
  return (
    <li>
      <Facts
        items={[
          ['사용수량', quantity],
          ['사용일시', formatInstant(createdAt)],
        ]}
      />
    </li>
  );
}

export function BookedLine({ line }: { line: PassLine }): ReactNode {
  const Record = line.productCategory === 'ACCOMMODATION' ? StayRecord : UseRecord;
  return (
    <div className={styles.line}>
      <Facts
        items={[
          ['숙소 이름', line.productName],
          ['패키지 상세', line.name],
          ['예약수량', line.quantity],
        ]}
      />
      <ul className={styles.records} aria-live="polite">
        {line.qrCheckins.map((record, index) => (
          <Record key={index} {...record} />
        ))}
      </ul>
    </div>
  );
}
