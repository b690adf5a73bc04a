import { useParams } from '@workation/shared/host';
import { usePageFacts } from '@workation/shared/remote/page-facts';
import { Card } from '@workation/shared/ui/card';
import { Page } from '@workation/shared/ui/page';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { PostDate, PostText } from '../post/post';
import { useNotice } from './use-notices';

export default function NoticePage(): ReactNode {
  const { id = '' } = useParams();
  const query = useNotice(id);
  const { title, content, publishedAt } = query.data ?? {};
  usePageFacts({
    title,
    description: content,
    structuredData: { '@type': 'Article', headline: title, datePublished: publishedAt },
  });
  return (
    <Page
      title={title ?? '공지사항'}
      description={publishedAt && <PostDate at={publishedAt} />}
      back={{ to: '/notice', label: '공지사항 목록' }}
      width="medium"
    >
      <QueryState query={query}>
        {(notice) => (
          <Card>
            <PostText>{notice.content}</PostText>
          </Card>
        )}
      </QueryState>
    </Page>
  );
}
