import { Form, FormActions, FormItem, SubmitButton } from '@workation/shared/forms/form';
import { check } from '@workation/shared/forms/rules';
import type { EmployerRegion } from '@workation/shared/rules/subsidy/rule';
import { Facts } from '@workation/shared/ui/facts';
import Checkbox from 'antd/es/checkbox';
import type { ReactNode } from 'react';
import { RegionField } from '../fields/region-field';
import { Note } from '../layout/note';
import { useAccept } from './use-invitation';

const AGREED = check((agrees: boolean) => !agrees && '동의해야 초대를 수락할 수 있습니다.');

/** The wording here is what `CONSENT_VERSION` names. */
export function ConsentForm({ token, agency }: { token: string; agency: string }): ReactNode {
  const accept = useAccept(token);
  return (
    <Form<{ employerRegion?: EmployerRegion }>
      label="초대 수락"
      initialValues={{}}
      onSubmit={({ employerRegion }) => employerRegion && accept.mutateAsync(employerRegion)}
    >
      <RegionField />
      <Facts
        items={[
          ['목적', '지원금 대리 신청, 심사와 지급'],
          ['항목', '이름, 이메일, 연락처, 근무지 지역, 입퇴실 기록, 제출 서류, 계좌'],
          [
            '받는 곳',
            `${agency}. 예약자는 내 계정의 이름과 이메일, 진행 상태, 근무 시간과 지원 금액만, 호스트는 이름과 입퇴실 기록만 봅니다.`,
          ],
          ['보유 기간', '청구 기한으로부터 5년'],
        ]}
      />
      <Note>동의하지 않을 수 있습니다. 그래도 숙박은 할 수 있지만 지원금은 받을 수 없습니다.</Note>
      <FormItem name="agrees" valuePropName="checked" rules={[AGREED]}>
        <Checkbox>[필수] 개인정보 수집·제공과 지원금 대리 신청에 동의합니다.</Checkbox>
      </FormItem>
      <FormActions>
        <SubmitButton size="large" block>
          초대 수락하기
        </SubmitButton>
      </FormActions>
    </Form>
  );
}
