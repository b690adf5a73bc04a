import type { TradeStatement } from '@workation/shared/contracts/papers';
import { useSearchParams, useSite } from '@workation/shared/host';
import { formatBusinessNumber } from '@workation/shared/rules/business-number';
import { formatPhone } from '@workation/shared/rules/phone';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import { TextField } from '@workation/shared/ui/text-field';
import { type ReactNode, useState } from 'react';
import { useKeptInAddress } from '../address/use-kept-in-address';
import payment from '../payment/payment.module.css';
import styles from './paper.module.css';

interface PaperProps {
  supplier: TradeStatement['supplier'];
  /** Whom it is for, until a company is typed. */
  defaultRecipient?: string;
  /** What it is about, beside whom it is for. */
  facts: [label: string, value: string][];
  /** Its small print. */
  note: string;
  children: ReactNode;
}

export function PrintButton(): ReactNode {
  return <Button onClick={() => window.print()}>인쇄 또는 PDF로 저장</Button>;
}

/** A sheet for a company's files. Its addressee is typed above it, and is stored nowhere. */
export function Paper({
  supplier,
  defaultRecipient,
  facts,
  note,
  children,
}: PaperProps): ReactNode {
  const { operator } = useSite();
  const [params] = useSearchParams();
  const [company, setCompany] = useState(params.get('company') ?? '');
  const [businessNo, setBusinessNo] = useState(params.get('businessNo') ?? '');
  useKeptInAddress({ company, businessNo });
  const recipient = company.trim() || defaultRecipient;

  return (
    <>
      <div className={styles.fields}>
        <TextField label="받는 곳 (선택)" maxLength={60} value={company} onChange={setCompany} />
        <TextField
          label="받는 곳 사업자등록번호 (선택)"
          inputMode="numeric"
          maxLength={14}
          value={businessNo}
          onChange={setBusinessNo}
        />
      </div>
      <Card className={styles.sheet}>
        <div className={styles.parties}>
          <section>
            <h2>{recipient ? `${recipient} 귀하` : '담당자 귀하'}</h2>
            <Facts items={[!!businessNo && ['사업자번호', businessNo], ...facts]} />
          </section>
          <section>
            <h2>공급자</h2>
            <Facts
              items={[
                ['상호', supplier.name],
                ['대표자', supplier.representative],
                ['사업자번호', formatBusinessNumber(supplier.businessNo)],
                ['주소', supplier.address],
                ['전화', formatPhone(supplier.phone)],
              ]}
            />
          </section>
        </div>
        {children}
        <p className={payment.note}>
          {note} 통신판매중개자 {operator.name}(대표 {operator.representative}, 사업자등록번호{' '}
          {operator.businessNo})에서 발행했습니다.
        </p>
      </Card>
    </>
  );
}
