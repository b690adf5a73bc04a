import type { ReactNode } from 'react';
import { ApiError, errorMessage } from '../client';
import { Button } from './button';
import { Icon, type IconName } from './icon';
import styles from './states.module.css';

export function Loading({ label = '불러오는 중입니다' }: { label?: string }): ReactNode {
  return (
    <div className={styles.state} role="status">
      <span className={styles.spinner} />
      <span className="visually-hidden">{label}</span>
    </div>
  );
}

interface EmptyProps {
  title: string;
  description?: ReactNode;
  icon?: IconName;
  /** `h1` when this is the whole page. */
  as?: 'p' | 'h1';
  /** What the visitor can do next. */
  children?: ReactNode;
}

export function Empty(props: EmptyProps): ReactNode {
  const { title, description, icon = 'inbox', as: Title = 'p', children } = props;
  return (
    <div className={styles.state}>
      <span className={styles.emblem}>
        <Icon name={icon} size={30} />
      </span>
      <Title className={styles.title}>{title}</Title>
      {description && <p className={styles.description}>{description}</p>}
      {children && <div className={styles.actions}>{children}</div>}
    </div>
  );
}

interface ErrorStateProps extends Partial<Pick<EmptyProps, 'title' | 'as' | 'description'>> {
  error?: unknown;
  onRetry?(): unknown;
}

/** What is forbidden or gone will be so on a second try too. */
const isFinal = (error: unknown): boolean =>
  error instanceof ApiError && [400, 403, 404, 410].includes(error.status);

export function ErrorState(props: ErrorStateProps): ReactNode {
  const { title = '불러오지 못했습니다', error, description, as, onRetry } = props;
  return (
    <div role="alert">
      <Empty icon="alert" as={as} title={title} description={description ?? errorMessage(error)}>
        {onRetry && !isFinal(error) && (
          <Button variant="secondary" onClick={() => onRetry()}>
            다시 시도
          </Button>
        )}
      </Empty>
    </div>
  );
}

interface QueryStateProps<Data> {
  query: { data: Data | undefined; error: unknown; refetch(): unknown };
  errorTitle?: string;
  children(data: Data): ReactNode;
}

/** A query's data once it has any; until then a spinner, or the error with a retry. */
export function QueryState<Data>({
  query,
  errorTitle,
  children,
}: QueryStateProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  return <ErrorState title={errorTitle} error={query.error} onRetry={query.refetch} />;
}
