import type { Person, Team } from '@workation/shared/contracts/subsidy/teams';
import { Form, FormActions, SubmitButton, useForm, useWatch } from '@workation/shared/forms/form';
import { Card } from '@workation/shared/ui/card';
import Radio from 'antd/es/radio';
import { type ReactNode, useState } from 'react';
import { NOBODY, PersonFields } from './person-fields';
import { RosterImport } from './roster-import';
import { useAddPeople } from './use-team';

const WAYS = [
  { value: 'type', label: '직접 입력' },
  { value: 'paste', label: '붙여넣기' },
  { value: 'file', label: '파일 올리기' },
];

export function AddPeople({ team }: { team: Team }): ReactNode {
  const { bookingId } = team.stay;
  const [way, setWay] = useState('type');
  const [form] = useForm<Person>();
  const isCompanion = useWatch('companion', form);
  const add = useAddPeople(bookingId);

  // Both stay mounted, so that looking at another way loses nothing that was typed.
  return (
    <Card title="사람 추가">
      <Radio.Group
        aria-label="추가 방법"
        options={WAYS}
        value={way}
        onChange={({ target }) => setWay(target.value as string)}
      />
      <div hidden={way !== 'type'}>
        <Form
          label="직접 입력"
          form={form}
          initialValues={NOBODY}
          onSubmit={(person) => add.mutateAsync([person]).then(() => form.setFieldsValue(NOBODY))}
        >
          <PersonFields />
          <FormActions>
            <SubmitButton>{isCompanion ? '동반자 추가' : '추가하고 초대 보내기'}</SubmitButton>
          </FormActions>
        </Form>
      </div>
      <div hidden={way === 'type'}>
        <RosterImport bookingId={bookingId} from={way === 'file' ? 'file' : 'paste'} />
      </div>
    </Card>
  );
}
