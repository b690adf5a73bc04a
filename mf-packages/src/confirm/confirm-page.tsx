import { useLocation } from '@workation/shared/host';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Empty } from '@workation/shared/ui/states';
import { type ReactNode, useMemo } from 'react';
import { PackageState } from '../detail/package-state';
import { usePackage } from '../detail/use-package';
import { Confirmation } from './confirmation';
import { type Draft, asDraft, readStoredDraft } from './draft';

function DraftPage({ draft }: { draft: Draft }): ReactNode {
  return (
    <PackageState query={usePackage(draft.packageId)}>
      {(detail) => <Confirmation draft={draft} detail={detail} />}
    </PackageState>
  );
}

export default function ConfirmPage(): ReactNode {
  const { state } = useLocation();
  const draft = useMemo(() => asDraft(state) ?? readStoredDraft(), [state]);
  if (draft) return <DraftPage key={draft.requestKey} draft={draft} />;

  return (
    <Empty
      as="h1"
      icon="alert"
      title="데이터를 불러올 수 없습니다."
      description="패키지에서 날짜와 옵션을 먼저 선택해 주세요."
    >
      <LinkButton to="/packages">패키지 보러 가기</LinkButton>
    </Empty>
  );
}
