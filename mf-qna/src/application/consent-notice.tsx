import { APPLICATION_RETENTION_YEARS } from '@workation/shared/rules/support';
import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';
import styles from './application.module.css';

/** Rewording this means raising `APPLICATION_CONSENT_VERSION`. */
export function ConsentNotice(): ReactNode {
  return (
    <div className={styles.consent}>
      <Facts
        items={[
          ['수집 목적', '문의 확인과 상담, 결과 안내'],
          ['수집 항목', '상호, 담당자 이름, 이메일, 연락처, 지역, 인원, 문의 내용'],
          ['보유 기간', `접수일로부터 ${APPLICATION_RETENTION_YEARS}년`],
          ['거부할 권리', '동의하지 않을 수 있으나, 그러면 문의를 접수할 수 없습니다.'],
        ]}
      />
    </div>
  );
}
