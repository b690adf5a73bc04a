import type { Contact } from '@workation/shared/contracts/bookings/replies';
import { FormItem } from '@workation/shared/forms/form';
import { FormDialog } from '@workation/shared/forms/form-dialog';
import { atMost, check } from '@workation/shared/forms/rules';
import { useDialogs } from '@workation/shared/host';
import { timeChoices } from '@workation/shared/rules/arrival';
import { MAX_GUEST_NOTE_LENGTH } from '@workation/shared/rules/booking-limits';
import { formatPhone, mobileProblem } from '@workation/shared/rules/phone';
import { AntdScope } from '@workation/shared/ui/antd-scope';
import Input from 'antd/es/input';
import Select from 'antd/es/select';
import type { ReactNode } from 'react';
import { useEditContact } from './use-bookings';

interface ContactDialogProps {
  id: number;
  contact: Contact;
  onClose(): void;
}

export default function ContactDialog({ id, contact, onClose }: ContactDialogProps): ReactNode {
  const edit = useEditContact(id);
  const { toast } = useDialogs();
  const times = timeChoices(contact.arrivalTime).map((value) => ({ value, label: value }));

  return (
    <AntdScope>
      <FormDialog
        title="호스트에게 전할 내용"
        submitLabel="저장"
        draft={`mf-account:contact-${id}`}
        version={contact.version}
        initialValues={{
          phone: formatPhone(contact.phone ?? ''),
          arrivalTime: contact.arrivalTime ?? '',
          note: contact.note,
        }}
        onSubmit={async (values, { version }) => {
          await edit.mutateAsync({ ...values, version });
          onClose();
          toast('호스트에게 전했습니다.');
        }}
        onClose={onClose}
      >
        <FormItem
          name="phone"
          label="휴대폰 번호"
          rules={[{ ...check(mobileProblem), validateTrigger: 'onSubmit' }]}
        >
          <Input type="tel" autoComplete="tel" placeholder="010-1234-5678" />
        </FormItem>
        <FormItem name="arrivalTime" label="도착 예정 시각">
          <Select options={[{ value: '', label: '아직 모름' }, ...times]} />
        </FormItem>
        <FormItem name="note" label="요청 사항" rules={[atMost(MAX_GUEST_NOTE_LENGTH)]}>
          <Input.TextArea rows={3} />
        </FormItem>
      </FormDialog>
    </AntdScope>
  );
}
