import { Form, FormActions, SubmitButton } from '@workation/shared/forms/form';
import { AntdScope } from '@workation/shared/ui/antd-scope';
import type { ReactNode } from 'react';
import { AccountFields, NO_ACCOUNT } from './account-fields';
import styles from './payment.module.css';
import { useSaveRefundAccount } from './use-save-refund-account';

export default function RefundAccountForm(props: {
  bookingId: number;
  onSaved(): void;
}): ReactNode {
  const save = useSaveRefundAccount(props.bookingId);
  return (
    <AntdScope>
      <Form
        label="환불 계좌"
        initialValues={NO_ACCOUNT}
        onSubmit={(account) => save.mutateAsync(account).then(props.onSaved)}
      >
        <p className={styles.note}>환불받을 계좌를 알려 주시면 담당자가 보내 드립니다.</p>
        <AccountFields />
        <FormActions>
          <SubmitButton block>환불 계좌 저장</SubmitButton>
        </FormActions>
      </Form>
    </AntdScope>
  );
}
