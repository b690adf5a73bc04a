export function passPath(qrCode: string): string {
  return `/qrcode/${encodeURIComponent(qrCode)}`;
}
