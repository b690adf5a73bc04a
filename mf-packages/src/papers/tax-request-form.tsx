import type { TaxRequest } from '@workation/shared/contracts/papers';
import {
  Form,
  FormActions,
  FormColumns,
  FormItem,
  SubmitButton,
  useForm,
  useWatch,
} from '@workation/shared/forms/form';
import { required } from '@workation/shared/forms/rules';
import { TAX_DOCUMENT_LABELS } from '@workation/shared/rules/tax-documents';
import Input from 'antd/es/input';
import Radio from 'antd/es/radio';
import type { ReactNode } from 'react';
import { useTaxRequest } from './use-tax-document';

const KINDS = Object.entries(TAX_DOCUMENT_LABELS).map(([value, label]) => ({ value, label }));
const BLANK = {
  kind: 'TAX_INVOICE',
  businessNo: '',
  company: '',
  representative: '',
  email: '',
  phone: '',
};

const FIELDS = {
  businessNo: ['사업자등록번호', '사업자등록번호를', 'numeric'],
  company: ['상호', '상호를', 'text'],
  representative: ['대표자', '대표자 이름을', 'text'],
  email: ['받을 이메일', '이메일을', 'email'],
  phone: ['휴대폰 번호', '휴대폰 번호를', 'tel'],
} as const;

const ASKED: Record<string, (keyof typeof FIELDS)[]> = {
  TAX_INVOICE: ['businessNo', 'company', 'representative', 'email'],
  EXPENSE_RECEIPT: ['businessNo'],
  DEDUCTION_RECEIPT: ['phone'],
};

export function TaxRequestForm({ bookingId }: { bookingId: string }): ReactNode {
  const [form] = useForm<typeof BLANK>();
  const kind = useWatch('kind', form) ?? BLANK.kind;
  const request = useTaxRequest(bookingId);
  return (
    <Form
      form={form}
      label="증빙 신청"
      draft={`mf-packages:tax-document-${bookingId}`}
      initialValues={BLANK}
      onSubmit={(values) => request.mutateAsync(values as TaxRequest)}
    >
      <FormItem name="kind" label="증빙 종류" extra="예약 한 건에 한 가지만 받을 수 있습니다.">
        <Radio.Group aria-label="증빙 종류" options={KINDS} />
      </FormItem>
      <FormColumns>
        {ASKED[kind]?.map((name) => {
          const [label, asObject, inputMode] = FIELDS[name];
          return (
            <FormItem
              key={name}
              name={name}
              label={label}
              rules={[required(`${asObject} 입력해 주세요.`)]}
            >
              <Input inputMode={inputMode} />
            </FormItem>
          );
        })}
      </FormColumns>
      <FormActions>
        <SubmitButton>신청하기</SubmitButton>
      </FormActions>
    </Form>
  );
}
