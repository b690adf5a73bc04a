import { Button } from '@workation/shared/ui/button';
import { Empty } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { ListControls } from './list-controls';
import { PackageList } from './package-list';
import { useListControls } from './use-list-controls';
import { usePackages } from './use-packages';

export default function PackagesPage(): ReactNode {
  const { filter, isFiltered, clear } = useListControls();
  const query = usePackages(filter);
  return (
    <>
      <ListControls
        title="일할 곳과 쉴 곳을 한 번에"
        note="숙소와 오피스, 식사, 체험까지 골라 담으세요."
        count={query.data?.count}
        priceBasis="1박 가격"
      />
      <PackageList
        query={query}
        whenEmpty={
          <Empty
            title="데이터가 없습니다."
            description={
              isFiltered ? '조건에 맞는 패키지가 없습니다.' : '아직 판매 중인 패키지가 없습니다.'
            }
          >
            {isFiltered && (
              <Button variant="secondary" onClick={clear}>
                조건 없이 다시 찾기
              </Button>
            )}
          </Empty>
        }
      />
    </>
  );
}
