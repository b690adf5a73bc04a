import { useUser } from '@workation/shared/host';
import { SURCHARGE_PERCENT } from '@workation/shared/rules/price';
import { REGIONS, findRegion } from '@workation/shared/rules/regions';
import { Card } from '@workation/shared/ui/card';
import type { ReactNode } from 'react';
import styles from './editor.module.css';
import { ChoiceField, TextField } from './form-fields';
import { type Binding, type FormPart, bind } from './form-part';
import type { PackageForm } from './package-form';
import { useHostChoices, useProgrammeChoices } from './use-assignment-choices';

const REG_TYPES = [
  { value: 'PRIVATE', label: '민간' },
  { value: 'GOVERNMENT', label: '정부·지자체' },
];
const LIST_FAILED = '목록을 불러오지 못했습니다. 새로고침해도 작성한 내용은 남아 있습니다.';

const named = (name: string): { value: string; label: string } => ({ value: name, label: name });

function HostField(binding: Binding): ReactNode {
  const { data = [], isError } = useHostChoices();
  return (
    <ChoiceField
      {...binding}
      blank={binding.value ? undefined : '나'}
      hint={isError ? LIST_FAILED : '새 예약을 승인할 사람입니다.'}
      choices={data.map(({ id, name, email }) => ({
        value: String(id),
        label: email ? `${name} (${email})` : name,
      }))}
    />
  );
}

function ProgrammeField({ isOperator, ...binding }: Binding & { isOperator: boolean }): ReactNode {
  const { data = [], isError } = useProgrammeChoices();
  const hint = isOperator
    ? '예약할 때 이 사업의 예산이 배정됩니다.'
    : '지원 사업은 운영자가 연결합니다.';
  return (
    <ChoiceField
      {...binding}
      blank="없음"
      disabled={!isOperator}
      hint={isError ? LIST_FAILED : hint}
      choices={data.map(({ code, name }) => ({ value: code, label: name }))}
    />
  );
}

export function BasicsSection({ part }: { part: FormPart<PackageForm> }): ReactNode {
  const isOperator = useUser().user?.userRole === 'OPERATOR';
  const cities = findRegion(part.value.region)?.cities ?? [];
  const isGovernment = part.value.regType === 'GOVERNMENT';

  return (
    <Card title="기본 정보">
      <TextField {...bind(part, 'name')} label="패키지 이름" required />
      <div className={styles.columns}>
        <ChoiceField
          {...bind(part, 'region')}
          required
          blank="선택"
          choices={REGIONS.map(({ name }) => named(name))}
          onChange={(region) => part.update(() => ({ region, city: null }))}
        />
        <ChoiceField {...bind(part, 'city')} blank="지역 전체" choices={cities.map(named)} />
      </div>
      <TextField {...bind(part, 'address')} label="대표 주소" />
      <div className={styles.columns}>
        <ChoiceField
          {...bind(part, 'regType')}
          choices={REG_TYPES}
          hint={isGovernment ? `예약 금액에 ${SURCHARGE_PERCENT}%가 더해집니다.` : undefined}
        />
        <TextField {...bind(part, 'agency')} />
        {(isGovernment || part.value.programmeCode) && (
          <ProgrammeField {...bind(part, 'programmeCode')} isOperator={isOperator} />
        )}
        {isOperator && <HostField {...bind(part, 'hostId')} />}
      </div>
      <TextField
        {...bind(part, 'composition')}
        placeholder="숙소 + 오피스 + 조식"
        hint="목록 카드에 한 줄로 보입니다."
      />
      <TextField
        {...bind(part, 'hashTag')}
        placeholder="#바다전망 #조식"
        hint="띄어쓰기로 구분합니다."
      />
    </Card>
  );
}
