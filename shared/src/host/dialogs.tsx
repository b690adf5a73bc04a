import {
  type ReactNode,
  createContext,
  useContext,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useState,
} from 'react';
import styles from './dialogs.module.css';
import { type Question, QuestionDialog } from './question-dialog';
import { useUser } from './user';

const TOAST_MS = 2500;

export interface Dialogs {
  /** Resolves once the visitor has closed it. */
  alert(message: string, detail?: string): Promise<void>;
  confirm(
    message: string,
    options?: { detail?: string; okLabel?: string; danger?: boolean },
  ): Promise<boolean>;
  /** A snackbar that leaves by itself. */
  toast(message: string, tone?: 'success' | 'error'): void;
}

const DialogContext = createContext<Dialogs | null>(null);

export function DialogProvider({ children }: { children: ReactNode }): ReactNode {
  const [questions, setQuestions] = useState<(Question & { id: number })[]>([]);
  const [toast, setToast] = useState<{ message: string; tone: string } | null>(null);

  useEffect(() => {
    if (!toast) return;
    const timer = setTimeout(() => setToast(null), TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);

  // What one member was asked must not be confirmed as the next.
  const { generation, user } = useUser();
  const changeOver = useEffectEvent(() => {
    for (const { canDecline, answer } of questions) if (canDecline) answer(false);
    if (user) setToast({ message: `${user.name}님 계정으로 바뀌었습니다.`, tone: 'success' });
  });
  useLayoutEffect(() => {
    if (generation > 0) changeOver();
  }, [generation]);

  const dialogs = useMemo<Dialogs>(() => {
    let lastId = 0;
    const ask = (question: Omit<Question, 'answer'>): Promise<boolean> =>
      new Promise((resolve) => {
        const id = ++lastId;
        const answer = (accepted: boolean): void => {
          setQuestions((waiting) => waiting.filter((other) => other.id !== id));
          resolve(accepted);
        };
        setQuestions((waiting) => [...waiting, { ...question, id, answer }]);
      });
    return {
      alert: async (message, detail) => void (await ask({ message, detail })),
      confirm: (message, options) => ask({ ...options, message, canDecline: true }),
      toast: (message, tone = 'success') => setToast({ message, tone }),
    };
  }, []);

  const [question] = questions;
  return (
    <DialogContext value={dialogs}>
      {children}
      {question && <QuestionDialog key={question.id} {...question} />}
      <div className={styles.toasts} aria-live="polite">
        {toast && (
          <p className={styles.toast} data-tone={toast.tone}>
            {toast.message}
          </p>
        )}
      </div>
    </DialogContext>
  );
}

export function useDialogs(): Dialogs {
  const dialogs = useContext(DialogContext);
  if (!dialogs) throw new Error('useDialogs must be used with a HostProvider');
  return dialogs;
}
