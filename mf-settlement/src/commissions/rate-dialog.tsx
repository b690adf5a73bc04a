import { api } from '@workation/shared/client';
import { FormItem } from '@workation/shared/forms/form';
import { FormDialog } from '@workation/shared/forms/form-dialog';
import { check } from '@workation/shared/forms/rules';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';
import { useEntry } from '../use-books';

/** A host's own rate, or with no `id`, the default. */
export interface EditedRate {
  id?: number;
  name: string;
  percent: number | null;
  version: number;
}

/** Null for nothing typed, and undefined for what is no percentage. */
function readPercent(typed: string): number | null | undefined {
  const text = typed.normalize('NFKC').replace(/\s|%\s*$/g, '');
  if (text === '') return null;
  return /^\d+(\.\d+)?$/.test(text) ? Number(text) : undefined;
}

export function RateDialog({ rate, onClose }: { rate: EditedRate; onClose(): void }): ReactNode {
  const { id } = rate;
  const save = useEntry((body: { percent: number | null; version?: number }, { headers }) =>
    id
      ? api('PUT /api/console/commissions/{id}', { params: { id }, headers, body })
      : api('PUT /api/console/commissions', {
          headers,
          body: { ...body, percent: body.percent ?? 0 },
        }),
  );
  const isPercent = check((typed: string) => {
    const percent = readPercent(typed);
    return (
      (percent === undefined || (percent === null && !id)) && '수수료율을 숫자로 입력해 주세요.'
    );
  });
  return (
    <FormDialog
      title={`${rate.name} 수수료율`}
      submitLabel="저장"
      initialValues={{ percent: String(rate.percent ?? '') }}
      version={rate.version}
      onSubmit={(typed, { version }) =>
        save.mutateAsync({ percent: readPercent(typed.percent) ?? null, version }).then(onClose)
      }
      onClose={onClose}
    >
      <FormItem
        name="percent"
        label="수수료율 (%)"
        extra={`새 예약부터 적용되고 호스트에게 알림이 갑니다.${id ? ' 비워 두면 기본 수수료율을 따릅니다.' : ''}`}
        rules={[isPercent]}
      >
        <Input inputMode="decimal" autoComplete="off" />
      </FormItem>
    </FormDialog>
  );
}
