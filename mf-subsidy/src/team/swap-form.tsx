import type { TeamMember } from '@workation/shared/contracts/subsidy/teams';
import { Button } from '@workation/shared/ui/button';
import { type ReactNode, useState } from 'react';
import { Actions, Failure, Form, Note } from '../forms/form';
import { LEAVING_EFFECT } from './person-actions';
import { NOBODY, PersonFields } from './person-fields';
import styles from './team.module.css';
import { useSwapPerson } from './use-team';

interface SwapFormProps {
  leaving: TeamMember;
  onClose(): void;
}

export function SwapForm({ leaving, onClose }: SwapFormProps): ReactNode {
  const [person, setPerson] = useState({ ...NOBODY, companion: leaving.companion });
  const swap = useSwapPerson(leaving.id, onClose);
  return (
    <div className={styles.swap}>
      <Form label="참가자 교체" onSubmit={() => swap.mutate(person)}>
        <h3>{leaving.name}님 대신 갈 사람</h3>
        <PersonFields value={person} onChange={setPerson} autoFocus />
        {!leaving.companion && <Note>{`${leaving.name}님의 ${LEAVING_EFFECT}`}</Note>}
        <Failure error={swap.error} />
        <Actions>
          <Button type="submit" busy={swap.isPending}>
            교체하기
          </Button>
          <Button variant="secondary" onClick={onClose}>
            그만두기
          </Button>
        </Actions>
      </Form>
    </div>
  );
}
