import { BarcodeDetector, prepareZXingModule } from 'barcode-detector/ponyfill';
import readerUrl from 'zxing-wasm/reader/zxing_reader.wasm';

// Left alone, the library fetches its WebAssembly from a public CDN.
const OWN_COPY = { locateFile: () => readerUrl };

export type ReadCode = (picture: ImageBitmapSource) => Promise<string | undefined>;

export async function loadQrReader(): Promise<ReadCode> {
  await prepareZXingModule({ overrides: OWN_COPY, fireImmediately: true });
  const detector = new BarcodeDetector({ formats: ['qr_code'] });
  return async (picture) => (await detector.detect(picture))[0]?.rawValue;
}
