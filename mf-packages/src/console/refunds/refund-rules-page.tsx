import { hasErrorCode } from '@workation/shared/client';
import {
  CancelButton,
  Form,
  FormActions,
  FormItem,
  SubmitButton,
} from '@workation/shared/forms/form';
import { Card } from '@workation/shared/ui/card';
import { Page } from '@workation/shared/ui/page';
import { QueryState } from '@workation/shared/ui/states';
import Input from 'antd/es/input';
import { type ReactNode, useReducer } from 'react';
import styles from '../../payment/payment.module.css';
import { HolidayEditor, NO_HOLIDAY, withHoliday } from './holiday-editor';
import { SeasonEditor } from './season-editor';
import { TierEditor } from './tier-editor';
import { type RulesDraft, useRefundRules, useSaveRefundRules } from './use-refund-rules';
import { wholeNumberUpTo } from './whole-number-rule';

function RulesForm({ saved, onReload }: { saved: RulesDraft; onReload(): void }): ReactNode {
  const save = useSaveRefundRules();
  return (
    <Form
      label="환불 규정"
      ignoreEnter
      draft="mf-packages:refund-rules"
      initialValues={{ ...saved, newHoliday: NO_HOLIDAY }}
      version={Number(saved.version)}
      onSubmit={({ newHoliday, holidays, ...rules }, { version = saved.version }) =>
        save.mutateAsync({ ...rules, holidays: withHoliday(holidays, newHoliday), version })
      }
    >
      <Card title="공제율 (%)">
        <p className={styles.note}>
          체크인까지 남은 일수가 구간의 일수 이상이면 그 구간을 씁니다. 주말은 금·토요일 밤과 공휴일
          전날 밤입니다.
        </p>
        <TierEditor />
        <FormItem
          name="graceHours"
          label="결제 후 무료 취소 시간"
          extra="시간 단위입니다. 체크인 당일에는 적용되지 않습니다."
          rules={[wholeNumberUpTo(720, '무료 취소 시간은')]}
        >
          <Input inputMode="numeric" />
        </FormItem>
      </Card>
      <Card title="성수기">
        <p className={styles.note}>
          월-일로 입력하며 해마다 적용됩니다. 시작일과 종료일을 포함합니다.
        </p>
        <SeasonEditor />
      </Card>
      <Card title="공휴일">
        <FormItem name="holidays">
          <HolidayEditor />
        </FormItem>
      </Card>
      <FormActions>
        {hasErrorCode(save.error, 'BOOKING-0022') && (
          <CancelButton onClick={onReload}>내 수정을 버리고 최신 규정 불러오기</CancelButton>
        )}
        <SubmitButton>환불 규정 저장</SubmitButton>
      </FormActions>
    </Form>
  );
}

export default function RefundRulesPage(): ReactNode {
  const rules = useRefundRules();
  // A restored draft can be out of date against the very version that is loaded.
  const [reloads, countReload] = useReducer((count: number) => count + 1, 0);
  const reload = (): void => void rules.refetch().then(countReload);
  return (
    <Page
      title="환불 규정"
      width="medium"
      description="저장한 뒤에 들어오는 예약부터 적용됩니다. 기본값은 소비자분쟁해결기준을 따른 것이니 운영 전에 최신 고시를 확인해 주세요."
    >
      <QueryState query={rules} errorTitle="환불 규정을 불러오지 못했습니다">
        {(saved) => (
          <RulesForm key={`${saved.version}-${reloads}`} saved={saved} onReload={reload} />
        )}
      </QueryState>
    </Page>
  );
}
