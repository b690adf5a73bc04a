import { FormItem } from '@workation/shared/forms/form';
import { FormDialog } from '@workation/shared/forms/form-dialog';
import Select from 'antd/es/select';
import type { ReactNode } from 'react';

const SHARES = [1, 5, 10, 25, 50].map((value) => ({ value, label: `${value}%` }));

interface CanaryDialogProps {
  title: string;
  current: number | undefined;
  /** Resolves to whether the operator went ahead. */
  onChoose(percent: number): Promise<boolean>;
  onClose(): void;
}

export function CanaryDialog({
  title,
  current = 1,
  onChoose,
  onClose,
}: CanaryDialogProps): ReactNode {
  return (
    <FormDialog
      title={title}
      submitLabel="다음"
      initialValues={{ percent: current }}
      onSubmit={async ({ percent }) => (await onChoose(percent)) && onClose()}
      onClose={onClose}
    >
      <FormItem name="percent" label="먼저 보여 줄 방문자 비율">
        {/* The command line can set a share that is not on the list. */}
        <Select options={SHARES} labelRender={({ value }) => `${value}%`} />
      </FormItem>
    </FormDialog>
  );
}
