import { useSite } from '@workation/shared/host';
import type { ReactNode } from 'react';
import { MenuLinks } from '../header/menu-links';
import styles from './footer.module.css';

export function Footer(): ReactNode {
  const { operator } = useSite();
  const facts = {
    상호: operator.name,
    대표: operator.representative,
    주소: operator.address,
    전화: operator.phone,
    이메일: operator.email,
    사업자등록번호: operator.businessNo,
    '통신판매업 신고': operator.mailOrderNo,
    '호스팅 제공': operator.hosting,
  };
  return (
    <footer className={styles.footer}>
      <div className={styles.top}>
        <p className={styles.brand}>workation</p>
        <nav aria-label="약관과 정책">
          <ul>
            <MenuLinks slot="footer" />
          </ul>
        </nav>
      </div>
      <dl className={styles.facts}>
        {Object.entries(facts).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p>
        워케이션은 통신판매중개자이며 통신판매의 당사자가 아닙니다. 상품 정보와 거래에 대한 책임은
        각 호스트에게 있습니다.
      </p>
    </footer>
  );
}
