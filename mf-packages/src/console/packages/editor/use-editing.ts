import { errorMessage } from '@workation/shared/client';
import type { ManagedPackage } from '@workation/shared/contracts/catalog-console';
import { useForm } from '@workation/shared/forms/form';
import { type Draft, useDraft } from '@workation/shared/forms/use-draft';
import { useDialogs, useNavigate } from '@workation/shared/host';
import type { FormInstance } from 'antd/es/form';
import { useRef, useState } from 'react';
import { useReloadPackage, useSavePackage } from '../use-managed-package';
import { type Clash, differs, mergeEdits } from './merge-edits';
import { EMPTY_PACKAGE, type PackageForm } from './package-form';
import { useIsUploading } from './use-upload-photos';

/** The saved content that an edit started from. A merge needs it, so the draft keeps it too. */
interface Start {
  id?: number;
  base: PackageForm;
  version: number;
}

interface Conflict {
  clashes: Clash[];
  /** The version that both people started from. */
  base: PackageForm;
}

export interface Editing {
  form: FormInstance<PackageForm>;
  start: Start;
  draft: Draft<Start & { values: PackageForm }>;
  refusal: string | null;
  conflict: Conflict | null;
  /** Resolves to whether the edit is now saved. */
  save(values: PackageForm): Promise<boolean>;
  /** The version that the screen shows, also right after a save. */
  seenVersion(): number;
  /** Brings what was saved elsewhere into the form. */
  catchUp(id: number): Promise<void>;
  takeTheirs(): void;
  discard(): Promise<void>;
}

const startFrom = (saved: ManagedPackage | undefined): Start => ({
  id: saved?.id,
  base: saved?.content ?? EMPTY_PACKAGE,
  version: saved?.version ?? 0,
});

export function useEditing(saved: ManagedPackage | undefined): Editing {
  const { confirm, toast } = useDialogs();
  const navigate = useNavigate();
  const [form] = useForm<PackageForm>();
  const draftName = `package:${saved?.id ?? 'new'}`;
  const draft: Editing['draft'] = useDraft(draftName);
  const [start, setStart] = useState<Start>(draft.restored ?? startFrom(saved));
  const seen = useRef(start.version);
  const [conflict, setConflict] = useState<Conflict | null>(null);
  const isUploading = useIsUploading();
  const reload = useReloadPackage();
  const { mutateAsync, reset, error } = useSavePackage(draftName);

  /** Starts again from a saved package, with `values` as an edit of it. */
  function restart(latest: ManagedPackage | undefined, values = startFrom(latest).base): void {
    draft.drop();
    setConflict(null);
    setStart(startFrom(latest));
    seen.current = startFrom(latest).version;
    form.setFieldsValue(values as never);
  }

  function mergeInto(latest: ManagedPackage, edit: PackageForm): void {
    const merged = mergeEdits(start.base, edit, latest.content);
    restart(latest, merged.form);
    setConflict({ clashes: merged.clashes, base: start.base });
  }

  return {
    form,
    start,
    draft,
    refusal: error && errorMessage(error),
    conflict,
    async save(values) {
      if (isUploading) {
        toast('사진을 다 올린 뒤에 저장해 주세요.', 'error');
        return false;
      }
      const { id = saved?.id, version } = start;
      const { latest, unsaved } = await mutateAsync({ id, version, form: values });
      if (unsaved) {
        mergeInto(latest, unsaved);
        return false;
      }
      restart(latest);
      toast('저장했습니다.');
      if (!saved) await navigate(`/console/packages/${latest.id}`, { replace: true });
      return true;
    },
    seenVersion: () => seen.current,
    async catchUp(id) {
      const latest = await reload(id);
      const values = form.getFieldsValue(true) as PackageForm;
      if (differs(values, start.base)) mergeInto(latest, values);
      else restart(latest);
    },
    takeTheirs() {
      if (!conflict) return;
      const mine = form.getFieldsValue(true) as PackageForm;
      form.setFieldsValue(mergeEdits(conflict.base, start.base, mine).form as never);
      setConflict(null);
    },
    async discard() {
      const options = { okLabel: '버리기', danger: true };
      if (!(await confirm('저장하지 않은 변경을 버리시겠습니까?', options))) return;
      restart(saved);
      form.setFields(
        form.getFieldsError().map(({ name }) => ({ name: name as never, errors: [] })),
      );
      reset();
    },
  };
}
