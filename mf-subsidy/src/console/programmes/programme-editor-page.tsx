import type { ManagedProgramme } from '@workation/shared/contracts/subsidy/programmes';
import { Form, FormActions, SubmitButton, useForm } from '@workation/shared/forms/form';
import { useNavigate, useParams, useToday } from '@workation/shared/host';
import { Page } from '@workation/shared/ui/page';
import { Empty, QueryState } from '@workation/shared/ui/states';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { ProgrammeFields } from './programme-fields';
import { type Values, bodyOf, valuesOf } from './programme-values';
import { useAgency, useSaveProgramme } from './use-agency';

function fieldsOf({ rule, ...rest }: Values): { name: string[]; value: unknown }[] {
  return [
    ...Object.entries(rest).map(([name, value]) => ({ name: [name], value })),
    ...Object.entries(rule).map(([name, value]) => ({ name: ['rule', name], value })),
  ];
}

function Editor({ programme }: { programme: ManagedProgramme | undefined }): ReactNode {
  const year = parseInt(useToday());
  const newest = useMemo(() => valuesOf(programme, year), [programme, year]);
  const [form] = useForm();
  const draft = `mf-subsidy:programme${programme ? `-${programme.code}` : ''}`;
  const save = useSaveProgramme(programme ? undefined : draft);
  const navigate = useNavigate();

  // Untouched fields follow the newest copy, so after a conflict a colleague's other changes stay.
  const base = useRef(newest);
  useEffect(() => {
    const before = fieldsOf(base.current);
    base.current = newest;
    const isUntouched = ({ name }: { name: string[] }, index: number): boolean =>
      JSON.stringify(form.getFieldValue(name)) === JSON.stringify(before[index]?.value);
    form.setFields(fieldsOf(newest).filter(isUntouched));
  }, [form, newest]);

  return (
    <Form<Values>
      label="지원사업"
      form={form}
      draft={draft}
      initialValues={newest}
      version={programme?.version}
      onSubmit={async (values, { version }) => {
        await save.mutateAsync({ ...bodyOf(values), version });
        await navigate('/console/programmes');
      }}
    >
      <ProgrammeFields programme={programme} />
      <FormActions>
        <SubmitButton size="large">저장하기</SubmitButton>
      </FormActions>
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
