import { api } from '@workation/shared/client';
import type { PayoutAccount, PayoutAccountInput } from '@workation/shared/contracts/settlement';
import { FormItem } from '@workation/shared/forms/form';
import { FormDialog } from '@workation/shared/forms/form-dialog';
import { required } from '@workation/shared/forms/rules';
import { BANKS } from '@workation/shared/rules/banks';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { QueryState } from '@workation/shared/ui/states';
import Input from 'antd/es/input';
import Select from 'antd/es/select';
import { type ReactNode, useState } from 'react';
import { useBooks, useEntry } from '../use-books';

const BANK_CHOICES = BANKS.map(({ code, name }) => ({ value: code, label: name }));

function AccountDialog({ saved, onClose }: { saved: PayoutAccount; onClose(): void }): ReactNode {
  const save = useEntry(async (body: PayoutAccountInput & { version?: number }, { headers }) => {
    await api('PUT /api/console/payout-account', { headers, body });
    return { message: '정산 계좌를 저장했습니다.' };
  });
  const { bankCode = '', holder = '' } = saved.account ?? {};
  return (
    <FormDialog
      title="정산 계좌"
      submitLabel="저장"
      initialValues={{ bankCode, accountNo: '', holder }}
      version={saved.version}
      onSubmit={(values, { version }) => save.mutateAsync({ ...values, version }).then(onClose)}
      onClose={onClose}
    >
      <FormItem name="bankCode" label="은행" rules={[required('은행을 골라 주세요.')]}>
        <Select showSearch={{ optionFilterProp: 'label' }} options={BANK_CHOICES} />
      </FormItem>
      <FormItem
        name="accountNo"
        label="계좌번호"
        extra="암호화해 보관하고, 바뀔 때마다 메일로 알려 드립니다."
        rules={[required('계좌번호를 입력해 주세요.')]}
      >
        <Input inputMode="numeric" autoComplete="off" />
      </FormItem>
      <FormItem name="holder" label="예금주" rules={[required('예금주를 입력해 주세요.')]}>
        <Input autoComplete="off" />
      </FormItem>
    </FormDialog>
  );
}

export function AccountCard(): ReactNode {
  const query = useBooks(['account'], () => api('GET /api/console/payout-account'));
  /** What the dialog opened on. */
  const [editing, setEditing] = useState<PayoutAccount>();
  const edit = query.data && (
    <Button variant="secondary" size="small" onClick={() => setEditing(query.data)}>
      {query.data.account ? '계좌 변경' : '계좌 등록'}
    </Button>
  );
  return (
    <Card title="정산 계좌" actions={edit}>
      <QueryState query={query} errorTitle="정산 계좌를 불러오지 못했습니다">
        {({ account }) =>
          account ? (
            <p>{account.masked}</p>
          ) : (
            <Callout tone="warning">계좌를 등록해야 정산금을 받을 수 있습니다.</Callout>
          )
        }
      </QueryState>
      {editing && <AccountDialog saved={editing} onClose={() => setEditing(undefined)} />}
    </Card>
  );
}
