import { useParams } from '@workation/shared/host';
import { Page } from '@workation/shared/ui/page';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { PackageEditor } from './editor/package-editor';
import { TakeOverNotice } from './take-over-notice';
import { useManagedPackage } from './use-managed-package';

function SavedPackageEditor({ id }: { id: string }): ReactNode {
  return (
    <QueryState query={useManagedPackage(id)} errorTitle="패키지를 불러오지 못했습니다">
      {(saved) => (
        <>
          <TakeOverNotice saved={saved} />
          <PackageEditor key={saved.id} saved={saved} />
        </>
      )}
    </QueryState>
  );
}

export default function PackageEditorPage(): ReactNode {
  const { id = 'new' } = useParams();
  return (
    <Page
      title={id === 'new' ? '새 패키지' : '패키지 편집'}
      back={{ to: '/console/packages', label: '패키지 관리' }}
    >
      {id === 'new' ? <PackageEditor /> : <SavedPackageEditor id={id} />}
    </Page>
  );
}
