import { Link, useParams } from '@workation/shared/host';
import { Callout } from '@workation/shared/ui/callout';
import { ErrorState, Loading } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { DetailView } from '../../detail/detail-view';
import styles from './preview-page.module.css';
import { usePackagePreview } from './use-package-preview';

export default function PreviewPage(): ReactNode {
  const { id = '' } = useParams();
  const { data: detail, error, refetch } = usePackagePreview(id);

  if (!detail) {
    return error ? (
      <ErrorState as="h1" title="미리보기를 불러오지 못했습니다" error={error} onRetry={refetch} />
    ) : (
      <Loading />
    );
  }
  return (
    <div className={styles.preview}>
      <Callout tone="info">
        고객에게 보일 화면입니다. 미리보기에서는 예약할 수 없습니다.{' '}
        <Link to={`/console/packages/${detail.id}`}>편집으로 돌아가기</Link>
      </Callout>
      <DetailView key={detail.id} detail={detail} preview />
    </div>
  );
}
