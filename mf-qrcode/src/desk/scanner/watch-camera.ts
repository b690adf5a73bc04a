const FRAME_INTERVAL_MS = 200;
/** A pass that stays in view is one scan. It counts again after being away for this long. */
const SAME_PASS_PAUSE_MS = 3000;

const CAMERA_PROBLEMS: Partial<Record<string, string>> = {
  NotAllowedError: '카메라 사용이 차단되어 있습니다. 브라우저 설정에서 카메라를 허용해 주세요.',
  NotFoundError: '이 기기에서 카메라를 찾지 못했습니다.',
  NotReadableError: '다른 앱이 카메라를 쓰고 있습니다. 그 앱을 닫고 다시 켜 주세요.',
};

export function cameraProblem(error: unknown): string {
  if (!navigator.mediaDevices) return '카메라는 https 주소에서만 쓸 수 있습니다.';
  const known = error instanceof DOMException ? CAMERA_PROBLEMS[error.name] : undefined;
  return known ?? '카메라 스캔을 시작하지 못했습니다. 껐다가 다시 켜 주세요.';
}

/** Shows the rear camera in `video` and reports each pass it sees, until `signal` aborts. */
export async function watchCamera(
  video: HTMLVideoElement,
  signal: AbortSignal,
  onCode: (code: string) => void,
): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: 'environment' },
  });
  try {
    if (signal.aborted) return;
    video.srcObject = stream;
    const [{ loadQrReader }] = await Promise.all([import('./qr-reader'), video.play()]);
    const read = await loadQrReader();
    let last = { code: '', seenAt: 0 };
    while (!signal.aborted) {
      const code = video.readyState >= video.HAVE_CURRENT_DATA ? await read(video) : undefined;
      if (code && !signal.aborted) {
        const seenAt = performance.now();
        if (code !== last.code || seenAt - last.seenAt > SAME_PASS_PAUSE_MS) onCode(code);
        last = { code, seenAt };
      }
      await new Promise((resolve) => setTimeout(resolve, FRAME_INTERVAL_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
