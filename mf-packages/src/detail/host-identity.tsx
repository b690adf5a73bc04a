import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { formatBusinessNumber } from '@workation/shared/rules/business-number';
import { digitsOf } from '@workation/shared/rules/digits';
import { formatPhone } from '@workation/shared/rules/phone';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';
import styles from './detail-view.module.css';

/** Who the contract is with, and that this site only brokers it. */
export function HostIdentity({
  host,
  children,
}: {
  host: PackageDetail['host'];
  children?: ReactNode;
}): ReactNode {
  const facts: [string, string][] = [
    ['상호', host.name],
    ['대표자', host.representative],
    ['사업자번호', formatBusinessNumber(digitsOf(host.businessNo))],
    ['주소', host.address],
    ['전화', formatPhone(digitsOf(host.phone))],
    ['이메일', host.email],
  ];
  return (
    <Card title="호스트 정보">
      <Facts items={facts.filter(([, value]) => value)} />
      {children}
      <p className={styles.legal}>
        이 사이트는 통신판매중개자로서 통신판매의 당사자가 아닙니다. 상품의 예약과 이용, 환불에 관한
        책임은 호스트에게 있습니다.
      </p>
    </Card>
  );
}
