import type { SlotProps } from '@workation/shared/slots/props';
import { Callout } from '@workation/shared/ui/callout';
import Select from 'antd/es/select';
import type { ReactNode } from 'react';
import { useProgrammes } from '../../programmes/use-programmes';

/** A Select has no option whose value is null, so "none" is the empty text there. */
const NONE = { value: '', label: '없음' };
const FULL_WIDTH = { width: '100%' };

export default function ProgrammeField(props: SlotProps['mf-packages.programme-field']): ReactNode {
  const { id, describedBy, value, disabled, onChange } = props;
  const { data = [], isError } = useProgrammes();
  return (
    <>
      <Select
        id={id}
        aria-describedby={describedBy || undefined}
        style={FULL_WIDTH}
        disabled={disabled}
        value={value ?? NONE.value}
        options={[NONE, ...data.map(({ code, name }) => ({ value: code, label: name }))]}
        onChange={(code) => onChange(code || null)}
      />
      {isError && (
        <Callout tone="warning">
          목록을 불러오지 못했습니다. 새로고침해도 작성한 내용은 남아 있습니다.
        </Callout>
      )}
    </>
  );
}
