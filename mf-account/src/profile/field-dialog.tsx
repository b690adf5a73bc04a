import { errorMessage } from '@workation/shared/client';
import { FormItem, useForm } from '@workation/shared/forms/form';
import { FormDialog } from '@workation/shared/forms/form-dialog';
import { atMost, check } from '@workation/shared/forms/rules';
import { useDialogs } from '@workation/shared/host';
import { Button } from '@workation/shared/ui/button';
import Input from 'antd/es/input';
import type { ChangeEvent, ReactNode } from 'react';
import { type EditableField, displayValue } from './editable-fields';
import { regroupInput } from './regroup';
import { useSaveField } from './use-profile';

interface FieldDialogProps {
  field: EditableField;
  saved: string | null;
  onClose(): void;
}

export function FieldDialog({ field, saved, onClose }: FieldDialogProps): ReactNode {
  const { id, label, asObject, digits, maxLength, placeholder, autoComplete } = field;
  const [form] = useForm<{ typed: string }>();
  const save = useSaveField(id);
  const { confirm, toast } = useDialogs();
  const verb = saved ? '변경' : '등록';

  async function send(action: string, typed?: string): Promise<false | void> {
    if (!(await confirm(`${asObject} ${action}하시겠습니까?`, { detail: typed }))) return false;
    await save.mutateAsync(typed === undefined ? null : (digits?.normalize(typed) ?? typed), {
      onError: () => toast(`${label} ${action}에 실패했습니다.`, 'error'),
    });
    onClose();
    toast(`${asObject} ${action}했습니다.`);
  }

  const remove = (): unknown =>
    send('삭제').catch((error) =>
      form.setFields([{ name: 'typed', errors: [errorMessage(error)] }]),
    );

  return (
    <FormDialog
      title={`${label} ${verb}`}
      submitLabel="저장"
      form={form}
      initialValues={{ typed: displayValue(field, saved) }}
      onSubmit={({ typed }) => send(verb, typed)}
      onClose={onClose}
      aside={
        saved &&
        id !== 'name' && (
          <Button variant="quiet" busy={save.isPending && save.variables === null} onClick={remove}>
            삭제
          </Button>
        )
      }
    >
      <FormItem
        name="typed"
        label={label}
        // A number is incomplete, not wrong, while it is being typed.
        rules={[
          { ...check(field.problem), validateTrigger: 'onSubmit' },
          ...(maxLength ? [atMost(maxLength)] : []),
        ]}
        getValueFromEvent={({ target, nativeEvent }: ChangeEvent<HTMLInputElement>) =>
          digits
            ? regroupInput(digits, form.getFieldValue('typed'), nativeEvent as InputEvent)
            : target.value
        }
      >
        <Input
          inputMode={digits && 'numeric'}
          placeholder={placeholder}
          autoComplete={autoComplete}
        />
      </FormItem>
    </FormDialog>
  );
}
