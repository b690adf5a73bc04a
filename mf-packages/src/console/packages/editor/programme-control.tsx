import { Slot } from '@workation/shared/remote/slot';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';

/** All but `disabled` come from the form item around it. */
interface ProgrammeControlProps {
  disabled: boolean;
  id?: string;
  'aria-describedby'?: string;
  value?: string | null;
  onChange?(code: string | null): void;
}

/** The subsidy team draws the choice. Without it the package keeps its programme, and still saves. */
export function ProgrammeControl(props: ProgrammeControlProps): ReactNode {
  const { id = '', value = null, disabled, onChange = () => undefined } = props;
  const kept = (note = ''): ReactNode => (
    <Input id={id} disabled value={(value ?? '없음') + note} />
  );
  return (
    <Slot
      name="mf-packages.programme-field"
      props={{ id, describedBy: props['aria-describedby'] ?? '', value, disabled, onChange }}
      pending={kept()}
      fallback={() => kept(' (목록을 불러오지 못해 지금은 바꿀 수 없습니다)')}
    />
  );
}
