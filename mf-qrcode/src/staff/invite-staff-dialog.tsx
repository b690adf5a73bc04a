import { FormItem, useForm, useWatch } from '@workation/shared/forms/form';
import { FormDialog } from '@workation/shared/forms/form-dialog';
import { atMost, required } from '@workation/shared/forms/rules';
import { useDialogs } from '@workation/shared/host';
import { MAX_NAME_LENGTH } from '@workation/shared/rules/account';
import { categoryLabel } from '@workation/shared/rules/catalog';
import { FormError } from '@workation/shared/ui/plain-form';
import Input from 'antd/es/input';
import Select from 'antd/es/select';
import { type ReactNode, useState } from 'react';
import { useBusinesses, useInviteStaff, usePackageChoices } from './use-staff';

const WHOLE_PACKAGE = 0;

interface Invitee {
  name: string;
  email: string;
  packageId?: number;
  businessId?: number;
}

export function InviteStaffDialog({ onClose }: { onClose(): void }): ReactNode {
  const [form] = useForm<Invitee>();
  const [keyword, setKeyword] = useState('');
  const packages = usePackageChoices(keyword);
  const businesses = useBusinesses(useWatch('packageId', form));
  const invite = useInviteStaff();
  const { toast } = useDialogs();

  const posts = [
    { value: WHOLE_PACKAGE, label: '프런트 직원 (패키지 전체)' },
    ...(businesses.data ?? []).map(({ id, name, category }) => ({
      value: id,
      label: `${name} (${categoryLabel(category)}만)`,
    })),
  ];

  return (
    <FormDialog<Invitee>
      form={form}
      title="직원 초대"
      submitLabel="초대 메일 보내기"
      initialValues={{ name: '', email: '' }}
      onValuesChange={(changed) => 'packageId' in changed && form.resetFields(['businessId'])}
      onSubmit={async ({ packageId = 0, businessId, ...person }) => {
        await invite.mutateAsync({
          ...person,
          packageId,
          businessId: businessId === WHOLE_PACKAGE ? null : businessId,
        });
        onClose();
        toast('초대 메일을 보냈습니다.');
      }}
      onClose={onClose}
    >
      <FormItem
        name="name"
        label="이름"
        rules={[required('이름을 입력해 주세요.'), atMost(MAX_NAME_LENGTH)]}
      >
        <Input autoComplete="off" />
      </FormItem>
      <FormItem name="email" label="이메일" rules={[required('이메일을 입력해 주세요.')]}>
        <Input type="email" autoComplete="off" placeholder="name@example.com" />
      </FormItem>
      <FormItem name="packageId" label="패키지" rules={[required('패키지를 골라 주세요.')]}>
        <Select
          showSearch={{ filterOption: false, onSearch: setKeyword }}
          placeholder="선택해 주세요"
          loading={packages.isFetching}
          options={packages.data}
          notFoundContent={packages.data && '패키지가 없습니다.'}
        />
      </FormItem>
      <FormItem
        name="businessId"
        label="맡을 일"
        extra="제휴 업체는 그 업체의 상품만 처리합니다. 누구에게도 금액은 보이지 않습니다."
        rules={[required('맡을 일을 골라 주세요.')]}
      >
        <Select placeholder="선택해 주세요" loading={businesses.isFetching} options={posts} />
      </FormItem>
      <FormError error={packages.error ?? businesses.error} />
    </FormDialog>
  );
}
