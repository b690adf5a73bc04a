import { ApiError, errorMessage } from '@workation/shared/client';
import type { ManagedPackage } from '@workation/shared/contracts/catalog-console';
import { useDialogs, useNavigate } from '@workation/shared/host';
import { useMemo, useState } from 'react';
import { useSavePackage } from '../use-managed-package';
import { type Clash, mergeEdits } from './merge-edits';
import type { PackageForm } from './package-form';
import { type Draft, useDraft } from './use-draft';
import { useIsUploading } from './use-upload-photos';

interface Conflict {
  clashes: Clash[];
  /** The version that both people started from. */
  base: PackageForm;
}

export interface Editing {
  draft: Draft;
  isSaving: boolean;
  refusal: { field: unknown; message: string } | null;
  conflict: Conflict | null;
  /** Resolves to whether the edit is now saved. */
  save(): Promise<boolean>;
  takeTheirs(): void;
  discard(): Promise<void>;
}

export function useEditing(saved: ManagedPackage | undefined): Editing {
  const { confirm, toast } = useDialogs();
  const navigate = useNavigate();
  const draft = useDraft(saved);
  const isUploading = useIsUploading();
  const { mutateAsync, reset, error, isPending } = useSavePackage(saved?.id);
  const [conflict, setConflict] = useState<Conflict | null>(null);

  const refusal = useMemo(() => {
    if (!error) return null;
    const field = error instanceof ApiError ? error.details.field : undefined;
    return { field: String(field).replace(/^content\./, ''), message: errorMessage(error) };
  }, [error]);

  async function save(): Promise<boolean> {
    if (isUploading) toast('사진을 다 올린 뒤에 저장해 주세요.', 'error');
    if (isUploading || isPending) return false;
    // A failure is shown through `refusal`.
    const outcome = await mutateAsync(draft).catch(() => null);
    if (!outcome) return false;

    const { latest, isConflict } = outcome;
    if (isConflict) {
      const { form, clashes } = mergeEdits(draft.base, draft.form, latest.content);
      setConflict({ clashes, base: draft.base });
      draft.restart(latest, form);
      return false;
    }
    setConflict(null);
    draft.restart(latest);
    toast('저장했습니다.');
    if (!saved) await navigate(`/console/packages/${latest.id}`, { replace: true });
    return true;
  }

  return {
    draft,
    isSaving: isPending,
    refusal,
    conflict,
    save,
    takeTheirs() {
      if (!conflict) return;
      draft.part.update((form) => mergeEdits(conflict.base, draft.base, form).form);
      setConflict(null);
    },
    async discard() {
      if (
        !(await confirm('저장하지 않은 변경을 버리시겠습니까?', {
          okLabel: '버리기',
          danger: true,
        }))
      )
        return;
      draft.restart(saved);
      setConflict(null);
      reset();
    },
  };
}
