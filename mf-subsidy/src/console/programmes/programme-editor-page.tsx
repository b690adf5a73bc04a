import { errorMessage, hasErrorCode } from '@workation/shared/client';
import type { ManagedProgramme } from '@workation/shared/contracts/subsidy/programmes';
import { useParams, useToday } from '@workation/shared/host';
import { Button } from '@workation/shared/ui/button';
import { Page } from '@workation/shared/ui/page';
import { Empty, QueryState } from '@workation/shared/ui/states';
import { type ReactNode, useState } from 'react';
import { Actions, Failure, Form, refusedField } from '../../forms/form';
import { type Draft, bodyOf, draftOf } from './draft';
import { type Bind, ProgrammeFields } from './programme-fields';
import { useAgency, useSaveProgramme } from './use-agency';

function Editor({ programme }: { programme: ManagedProgramme | undefined }): ReactNode {
  const year = parseInt(useToday());
  const [version, setVersion] = useState(programme?.version);
  const [edits, setEdits] = useState<Partial<Draft>>({});
  const save = useSaveProgramme(version);
  // Edits lie over the newest copy, so after a conflict a colleague's other changes show through.
  const draft = { ...draftOf(programme, year), ...edits };
  const refused =
    refusedField(save.error)
      ?.replace(/^rule\./, '')
      .split('.')[0] ?? '';

  const bind: Bind = (name) => ({
    value: draft[name],
    error: refused === name ? errorMessage(save.error) : null,
    onChange: (value) => setEdits({ ...edits, [name]: value }),
  });
  if (hasErrorCode(save.error, 'SUBSIDY-0007') && version !== programme?.version)
    setVersion(programme?.version);

  return (
    <Form label="지원사업" refusal={save.error} onSubmit={() => save.mutate(bodyOf(draft))}>
      <ProgrammeFields bind={bind} isNew={!programme} />
      {!(refused in draft) && <Failure error={save.error} />}
      <Actions>
        <Button type="submit" size="large" busy={save.isPending}>
          저장하기
        </Button>
      </Actions>
    </Form>
  );
}

export default function ProgrammeEditorPage(): ReactNode {
  const { code } = useParams();
  return (
    <Page
      title={code ? '지원사업 수정' : '지원사업 등록'}
      description="바꾼 기준은 새 예약부터 적용됩니다. 이미 받은 예약은 예약할 때의 기준을 따릅니다."
      width="medium"
      back={{ to: '/console/programmes', label: '지원사업과 예산' }}
    >
      <QueryState query={useAgency()}>
        {({ programmes }) => {
          const programme = programmes.find((other) => other.code === code);
          if (code && !programme)
            return <Empty icon="search" title="우리 기관의 지원사업이 아닙니다" />;
          return <Editor key={code} programme={programme} />;
        }}
      </QueryState>
    </Page>
  );
}
