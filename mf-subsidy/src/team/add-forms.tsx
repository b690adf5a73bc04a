import type { Person } from '@workation/shared/contracts/subsidy/teams';
import { Form, FormActions, SubmitButton, useForm, useWatch } from '@workation/shared/forms/form';
import type { ReactNode } from 'react';
import { NOBODY, PersonFields } from './person-fields';
import { RosterImport } from './roster-import';
import { useAddPeople } from './use-team';

export type Way = 'type' | 'paste' | 'file';

export default function AddForms({ bookingId, way }: { bookingId: number; way: Way }): ReactNode {
  const [form] = useForm<Person>();
  const isCompanion = useWatch('companion', form);
  const add = useAddPeople(bookingId);

  // Both stay mounted, so that looking at another way loses nothing that was typed.
  return (
    <>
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
    </>
  );
}
