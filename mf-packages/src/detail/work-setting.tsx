import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { Card } from '@workation/shared/ui/card';
import type { ReactNode } from 'react';
import { OfficeFacts } from '../summary/office-facts';
import { CheckList } from './check-list';
import styles from './detail-view.module.css';

/** Only what the host vouches for: parking or pets left unticked may just never have been entered. */
export function WorkSetting({
  detail: { office, parking, pets },
}: {
  detail: PackageDetail;
}): ReactNode {
  const facts = office?.facts;
  const hasFacts = !!facts && Object.values(facts).some((fact) => fact || fact === 0);
  const comforts = [...(parking ? ['주차 가능'] : []), ...(pets ? ['반려동물 동반 가능'] : [])];
  if (!hasFacts && comforts.length === 0) return null;

  return (
    <Card
      title={hasFacts ? '업무 환경' : '편의'}
      className={styles.workSetting}
      actions={hasFacts && <span className={styles.legal}>{office.business.name}</span>}
    >
      {hasFacts && <OfficeFacts facts={facts} />}
      {comforts.length > 0 && <CheckList label="편의" icon="check" items={comforts} />}
    </Card>
  );
}
