import type { TeamMember } from '@workation/shared/contracts/subsidy/teams';
import { FormDialog } from '@workation/shared/forms/form-dialog';
import type { ReactNode } from 'react';
import { Note } from '../layout/note';
import { LEAVING_EFFECT } from './person-actions';
import { NOBODY, PersonFields } from './person-fields';
import { useSwapPerson } from './use-team';

interface SwapDialogProps {
  leaving: TeamMember;
  onClose(): void;
}

export default function SwapDialog({ leaving, onClose }: SwapDialogProps): ReactNode {
  const swap = useSwapPerson(leaving.id);
  return (
    <FormDialog
      title={`${leaving.name}님 대신 갈 사람`}
      submitLabel="교체하기"
      closeLabel="그만두기"
      initialValues={{ ...NOBODY, companion: leaving.companion }}
      onSubmit={(person) => swap.mutateAsync(person).then(onClose)}
      onClose={onClose}
    >
      <PersonFields />
      {!leaving.companion && <Note>{`${leaving.name}님의 ${LEAVING_EFFECT}`}</Note>}
    </FormDialog>
  );
}
