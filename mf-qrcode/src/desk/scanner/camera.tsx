import { Callout } from '@workation/shared/ui/callout';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import styles from './scanner.module.css';
import { cameraProblem, watchCamera } from './watch-camera';

export function Camera({ onCode }: { onCode(code: string): void }): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  const [problem, setProblem] = useState<string>();
  const report = useEffectEvent(onCode);

  useEffect(() => {
    if (!video.current) return;
    const watching = new AbortController();
    watchCamera(video.current, watching.signal, (code) => report(code)).catch((error: unknown) => {
      if (!watching.signal.aborted) setProblem(cameraProblem(error));
    });
    return () => watching.abort();
  }, []);

  if (problem) return <Callout tone="danger">{problem}</Callout>;
  return (
    <div className={styles.camera}>
      <video ref={video} muted playsInline aria-label="카메라 화면" />
    </div>
  );
}
