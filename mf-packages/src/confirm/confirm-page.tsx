import { Navigate, useLocation, useSearchParams } from '@workation/shared/host';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Empty } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { PackageState } from '../detail/package-state';
import { usePackage } from '../detail/use-package';
import { Confirmation } from './confirmation';
import { type Draft, confirmationPath, readDraft } from './draft';
import { earlierDraft } from './earlier-draft';

const OFF_SALE = {
  title: '지금은 예약할 수 없는 패키지입니다.',
  description: '판매가 끝나 예약 요청을 받지 않습니다. 다른 패키지를 골라 주세요.',
};

function DraftPage({ draft }: { draft: Draft }): ReactNode {
  return (
    <PackageState query={usePackage(draft.packageId)} whenGone={OFF_SALE}>
      {(detail) => <Confirmation draft={draft} detail={detail} />}
    </PackageState>
  );
}

export default function ConfirmPage(): ReactNode {
  const { state, search } = useLocation();
  const [params] = useSearchParams();
  const draft = readDraft(params);
  if (draft) return <DraftPage key={draft.packageId} draft={draft} />;

  const earlier = search ? null : earlierDraft(state);
  if (earlier) return <Navigate replace to={confirmationPath(earlier)} />;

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
