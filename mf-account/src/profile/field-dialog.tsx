import { errorMessage } from '@workation/shared/client';
import { useDialogs } from '@workation/shared/host';
import { Button } from '@workation/shared/ui/button';
import { Field } from '@workation/shared/ui/field';
import { type ReactNode, useState } from 'react';
import { FormDialog } from '../forms/form-dialog';
import { type EditableField, displayValue } from './editable-fields';
import { FieldInput } from './field-input';
import { useSaveField } from './use-profile';

interface FieldDialogProps {
  field: EditableField;
  saved: string | null;
  onClose(): void;
}

export function FieldDialog({ field, saved, onClose }: FieldDialogProps): ReactNode {
  const { id, label, asObject, digits } = field;
  const [typed, setTyped] = useState(displayValue(field, saved));
  const [problem, setProblem] = useState<string | null>(null);
  const save = useSaveField(id);
  const { confirm, toast } = useDialogs();
  const verb = saved ? '변경' : '등록';

  async function send(value: string | null, action: string): Promise<void> {
    const detail = value === null ? undefined : typed;
    if (!(await confirm(`${asObject} ${action}하시겠습니까?`, { detail }))) return;
    save.mutate(value, {
      onSuccess() {
        onClose();
        toast(`${asObject} ${action}했습니다.`);
      },
      onError(error) {
        setProblem(errorMessage(error));
        toast(`${label} ${action}에 실패했습니다.`, 'error');
      },
    });
  }

  function submit(): void {
    const found = field.problem(typed);
    setProblem(found);
    if (!found) void send(digits ? digits.normalize(typed) : typed, verb);
  }

  function edit(value: string): void {
    setTyped(value);
    setProblem(null);
  }

  const remove = saved && (
    <Button variant="quiet" onClick={() => send(null, '삭제')}>
      삭제
    </Button>
  );
  return (
    <FormDialog
      title={`${label} ${verb}`}
      submitLabel="저장"
      busy={save.isPending}
      onSubmit={submit}
      onClose={onClose}
      aside={remove}
    >
      <Field label={label} error={problem}>
        {(control) => <FieldInput field={field} control={control} value={typed} onChange={edit} />}
      </Field>
    </FormDialog>
  );
}
