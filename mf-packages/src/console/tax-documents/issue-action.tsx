import type { QueuedTaxDocument } from '@workation/shared/contracts/papers';
import { FormItem } from '@workation/shared/forms/form';
import { FormDialog } from '@workation/shared/forms/form-dialog';
import { RowOutcome } from '@workation/shared/lists/row-outcome';
import type { HeldRows } from '@workation/shared/lists/use-held-rows';
import { formatWon } from '@workation/shared/rules/price';
import { taxDocumentLabel } from '@workation/shared/rules/tax-documents';
import { Button } from '@workation/shared/ui/button';
import Input from 'antd/es/input';
import { type ReactNode, useState } from 'react';
import { useMarkIssued } from './use-tax-documents';

interface IssueActionProps {
  document: QueuedTaxDocument;
  held: HeldRows<QueuedTaxDocument>;
}

export function IssueAction({ document, held }: IssueActionProps): ReactNode {
  /** The row as it was when the dialog opened, which is what was issued. */
  const [opened, setOpened] = useState<QueuedTaxDocument>();
  const mark = useMarkIssued(document.id);
  const outcome = held.outcomeOf(document);
  if (outcome) return <RowOutcome {...outcome} />;
  if (document.issuedAmount === document.amount) return null;

  const submit = (approvalNo: string, version?: number): Promise<void> =>
    held.handle(document, async () => {
      await mark.mutateAsync({ approvalNo, version });
      setOpened(undefined);
      return { label: '기록함', row: { ...document, issuedAmount: document.amount } };
    });

  return (
    <>
      <Button size="small" onClick={() => setOpened(document)}>
        발급 완료
      </Button>
      {opened && (
        <FormDialog
          title={`예약 ${opened.id}번 ${taxDocumentLabel(opened.kind)}`}
          submitLabel="발급 완료로 기록"
          initialValues={{ approvalNo: '' }}
          version={opened.version}
          onSubmit={({ approvalNo }, { version }) => submit(approvalNo, version)}
          onClose={() => setOpened(undefined)}
        >
          <p>
            홈택스 등에서 {formatWon(opened.amount)}으로 발급한 뒤에 기록해 주세요. 예약자에게
            알림이 갑니다.
          </p>
          <FormItem name="approvalNo" label="승인번호 (선택)">
            <Input autoComplete="off" />
          </FormItem>
        </FormDialog>
      )}
    </>
  );
}
