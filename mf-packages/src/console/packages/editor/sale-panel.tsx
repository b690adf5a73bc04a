import { errorMessage, hasErrorCode } from '@workation/shared/client';
import type { ManagedPackage } from '@workation/shared/contracts/catalog-console';
import { useFormState } from '@workation/shared/forms/form';
import { useDialogs, useNavigate } from '@workation/shared/host';
import { listAddress } from '@workation/shared/lists/list-address';
import { formatInstant } from '@workation/shared/rules/dates';
import { missingForSale } from '@workation/shared/rules/publishing';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { LinkButton } from '@workation/shared/ui/link-button';
import type { ReactNode } from 'react';
import { StatusBadge } from '../status-badge';
import { useDeleteDraft, useSetOnSale } from '../use-managed-package';
import styles from './editor.module.css';
import { differs } from './merge-edits';
import type { PackageForm } from './package-form';
import type { Editing } from './use-editing';
import { useValue } from './use-value';

interface SalePanelProps {
  saved: ManagedPackage;
  editing: Editing;
}

export function SalePanel({ saved, editing }: SalePanelProps): ReactNode {
  const { alert, confirm, toast } = useDialogs();
  const navigate = useNavigate();
  const setOnSale = useSetOnSale(saved.id);
  const deleteDraft = useDeleteDraft(saved.id);
  const { submit } = useFormState();
  const values = useValue<PackageForm>();
  const isDirty = differs(values, editing.start.base);
  const missing = missingForSale(values);
  const ensureSaved = async (): Promise<boolean> => !isDirty || submit();

  const onError = async (error: unknown): Promise<void> => {
    await alert(errorMessage(error));
    // If this fails too, the next press is refused again.
    if (hasErrorCode(error, 'COMMON-0012')) await editing.catchUp(saved.id).catch(() => undefined);
  };

  const preview = async (): Promise<void> => {
    if (await ensureSaved()) await navigate(`/console/packages/${saved.id}/preview`);
  };

  const publish = async (): Promise<void> => {
    if (!(await ensureSaved())) return;
    setOnSale.mutate(
      { isOnSale: true, version: editing.seenVersion() },
      { onError, onSuccess: () => toast('판매를 시작했습니다.') },
    );
  };

  const retire = async (): Promise<void> => {
    const detail = '검색과 목록에서 사라집니다. 이미 받은 예약은 그대로 유지됩니다.';
    if (!(await confirm('판매를 중지하시겠습니까?', { detail, okLabel: '판매 중지' }))) return;
    setOnSale.mutate(
      { isOnSale: false },
      { onError, onSuccess: () => toast('판매를 중지했습니다.') },
    );
  };

  const remove = async (): Promise<void> => {
    const options = { detail: '삭제하면 되돌릴 수 없습니다.', okLabel: '삭제', danger: true };
    if (!(await confirm('작성 중인 패키지를 삭제하시겠습니까?', options))) return;
    const onSuccess = (): void => {
      editing.draft.drop();
      toast('패키지를 삭제했습니다.');
      void navigate(listAddress('/console/packages'), { replace: true });
    };
    deleteDraft.mutate({ version: editing.seenVersion() }, { onError, onSuccess });
  };

  const isOnSale = saved.status === 'PUBLISHED';
  return (
    <Card title="판매 상태" actions={<StatusBadge status={saved.status} />}>
      <p className={styles.note}>
        마지막 저장 {formatInstant(saved.updatedAt)}
        {isOnSale && ' · 저장하면 고객에게 바로 보입니다.'}
      </p>
      {missing.length > 0 && <p>판매하려면 더 필요한 정보: {missing.join(', ')}</p>}
      <div className={styles.buttons}>
        <Button
          variant={isOnSale ? 'secondary' : 'primary'}
          busy={setOnSale.isPending}
          onClick={isOnSale ? retire : publish}
        >
          {isOnSale ? '판매 중지' : '판매 시작'}
        </Button>
        <Button variant="secondary" onClick={preview}>
          {isDirty ? '저장하고 미리보기' : '미리보기'}
        </Button>
        <LinkButton variant="secondary" to={`/console/stock?package=${saved.id}`}>
          객실 재고
        </LinkButton>
        {saved.status === 'DRAFT' && (
          <Button variant="quiet" busy={deleteDraft.isPending} onClick={remove}>
            패키지 삭제
          </Button>
        )}
      </div>
    </Card>
  );
}
