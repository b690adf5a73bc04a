import { Card } from '@workation/shared/ui/card';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Page } from '@workation/shared/ui/page';
import { Empty, QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { useWishlist } from './use-wishlist';
import { WishCard } from './wish-card';
import styles from './wishlist.module.css';

export default function WishlistPage(): ReactNode {
  return (
    <Page title="내 위시리스트">
      <QueryState query={useWishlist()} errorTitle="위시리스트를 불러올 수 없습니다.">
        {(items) =>
          items.length === 0 ? (
            <Card>
              <Empty
                icon="heart"
                title="위시리스트가 비어 있습니다."
                description="마음에 드는 패키지의 하트를 누르면 여기에 모입니다."
              >
                <LinkButton to="/packages">패키지 둘러보기</LinkButton>
              </Empty>
            </Card>
          ) : (
            <ul className={styles.cards}>
              {items.map((item) => (
                <WishCard key={item.packageId} item={item} />
              ))}
            </ul>
          )
        }
      </QueryState>
    </Page>
  );
}
