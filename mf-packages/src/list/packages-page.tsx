import { Empty } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { ListControls } from './list-controls';
import { PackageList } from './package-list';
import { useListControls } from './use-list-controls';

export default function PackagesPage(): ReactNode {
  const { filter } = useListControls();
  const kind = filter.subsidised ? '지원금 패키지' : '패키지';
  return (
    <>
      <ListControls
        title="일할 곳과 쉴 곳을 한 번에"
        note="숙소와 오피스, 식사, 체험까지 골라 담으세요."
      />
      <PackageList
        filter={filter}
        whenEmpty={
          <Empty title="데이터가 없습니다." description={`아직 판매 중인 ${kind}가 없습니다.`} />
        }
      />
    </>
  );
}
