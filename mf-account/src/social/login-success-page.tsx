import { Navigate, useNavigate, useSearchParams, useUser } from '@workation/shared/host';
import { Loading } from '@workation/shared/ui/states';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { EntryPanel } from '../entry/entry-panel';
import { useNext } from '../entry/use-next';

const REDIRECT_MS = 1200;

export default function LoginSuccessPage(): ReactNode {
  const [query] = useSearchParams();
  const { next, withNext } = useNext();
  const { user, signIn } = useUser();
  const navigate = useNavigate();
  const [token] = useState(query.get('token'));
  const [step, setStep] = useState<'checking' | 'checked' | 'refused'>(
    token ? 'checking' : 'checked',
  );

  const takeToken = useEffectEvent(() => {
    if (!token) return;
    // The token must not stay in the address bar or the history.
    void navigate(withNext('/login/success'), { replace: true });
    signIn(token).then(
      () => setStep('checked'),
      () => setStep('refused'),
    );
  });
  useEffect(() => takeToken(), []);

  const isDone = step === 'checked' && user !== null;
  useEffect(() => {
    if (!isDone) return;
    const timer = setTimeout(() => navigate(next, { replace: true }), REDIRECT_MS);
    return () => clearTimeout(timer);
  }, [isDone, next, navigate]);

  if (step === 'refused')
    return <Navigate to={`/login?${new URLSearchParams({ error: 'AUTH-2001', next })}`} replace />;
  if (step === 'checked' && !user) return <Navigate to={withNext('/login')} replace />;
  return (
    <EntryPanel icon="lock" title="로그인 중..." lead="잠시만 기다려 주세요.">
      <Loading label="로그인 정보를 확인하는 중입니다" />
    </EntryPanel>
  );
}
