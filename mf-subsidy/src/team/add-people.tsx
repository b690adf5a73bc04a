import type { Team } from '@workation/shared/contracts/subsidy/teams';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { type ReactNode, useState } from 'react';
import { Choices } from '../forms/choices';
import { Actions, Failure, Form } from '../forms/form';
import { NOBODY, PersonFields } from './person-fields';
import { RosterImport } from './roster-import';
import { useAddPeople } from './use-team';

const WAYS = [
  ['type', '직접 입력'],
  ['paste', '붙여넣기'],
  ['file', '파일 올리기'],
] as const;

export function AddPeople({ team }: { team: Team }): ReactNode {
  const { bookingId } = team.stay;
  const [way, setWay] = useState<(typeof WAYS)[number][0]>('type');
  const [person, setPerson] = useState(NOBODY);
  const add = useAddPeople(bookingId);

  // Both stay mounted, so that looking at another way loses nothing that was typed.
  return (
    <Card title="사람 추가">
      <Choices legend="추가 방법" options={WAYS} chosen={[way]} onToggle={setWay} />
      <div hidden={way !== 'type'}>
        <Form
          label="직접 입력"
          onSubmit={() => add.mutate([person], { onSuccess: () => setPerson(NOBODY) })}
        >
          <PersonFields value={person} onChange={setPerson} />
          <Failure error={add.error} />
          <Actions>
            <Button type="submit" busy={add.isPending}>
              {person.companion ? '동반자 추가' : '추가하고 초대 보내기'}
            </Button>
          </Actions>
        </Form>
      </div>
      <div hidden={way === 'type'}>
        <RosterImport bookingId={bookingId} from={way === 'file' ? 'file' : 'paste'} />
      </div>
    </Card>
  );
}
