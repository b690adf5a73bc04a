import type { Pass } from '@workation/shared/contracts/checkins/replies';
import { formatPhone } from '@workation/shared/rules/phone';

const WIDTH = 720;
const HEIGHT = 1040;
const BAND_HEIGHT = 150;
const QR_SIZE = 512;
const QR_TOP = 200;
const TEXT_WIDTH = 620;
const MAX_NAME_LENGTH = 24;
const BRAND = '#2e5c3a';

/** The pass as a PNG address, for a gallery that works where there is no signal. */
export function drawPassPicture(qr: HTMLCanvasElement, pass: Pass): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d');
  if (!pen) return qr.toDataURL();

  const { fontFamily } = getComputedStyle(qr);
  const write = (text: string, y: number, font: string, colour: string): void => {
    pen.font = `${font} ${fontFamily}`;
    pen.fillStyle = colour;
    pen.fillText(text, WIDTH / 2, y, TEXT_WIDTH);
  };
  const letters = [...pass.packageName];
  const cut = letters.length > MAX_NAME_LENGTH ? '…' : '';

  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle = BRAND;
  pen.fillRect(0, 0, WIDTH, BAND_HEIGHT);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(qr, (WIDTH - QR_SIZE) / 2, QR_TOP, QR_SIZE, QR_SIZE);
  pen.textAlign = 'center';
  write(letters.slice(0, MAX_NAME_LENGTH).join('') + cut, 88, '700 34px', '#fff');
  write(`${pass.startDate} ~ ${pass.endDate}`, 800, '700 36px', '#1d2520');
  write(`예약번호 ${pass.id} · ${pass.headcount}명`, 860, '500 28px', '#59645d');
  if (pass.arrival) {
    const { address, phone } = pass.arrival;
    write(address, 930, '500 26px', '#1d2520');
    if (phone) write(`호스트 ${formatPhone(phone)}`, 975, '500 26px', '#1d2520');
  }
  return canvas.toDataURL();
}
