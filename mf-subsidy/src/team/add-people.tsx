import type { Team } from '@workation/shared/contracts/subsidy/teams';
import { Card } from '@workation/shared/ui/card';
import { loadable } from '@workation/shared/ui/loadable';
import { Loading } from '@workation/shared/ui/states';
import { useWhenIdle } from '@workation/shared/ui/when-idle';
import Radio from 'antd/es/radio';
import { type ReactNode, useState } from 'react';
import { Note } from '../layout/note';
import type { Way } from './add-forms';

/** antd's Form on top of its Table would take the page's first load past its weight limit. */
const AddForms = loadable(() => import('./add-forms'), <Loading />);

const WAYS = [
  { value: 'type', label: '직접 입력' },
  { value: 'paste', label: '붙여넣기' },
  { value: 'file', label: '파일 올리기' },
];

export function AddPeople({ team }: { team: Team }): ReactNode {
  const [way, setWay] = useState<Way>();
  useWhenIdle(AddForms.preload);
  return (
    <Card title="사람 추가">
      <Radio.Group
        aria-label="추가 방법"
        options={WAYS}
        value={way}
        onChange={({ target }) => setWay(target.value as Way)}
      />
      {way ? (
        <AddForms bookingId={team.stay.bookingId} way={way} />
      ) : (
        <Note>함께 갈 사람을 추가할 방법을 골라 주세요.</Note>
      )}
    </Card>
  );
}
