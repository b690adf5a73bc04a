import sharp from 'sharp';

export const ROOM = { name: '더블', price: 90_000, capacity: 2, defaultRooms: 3 };

/** The least that may go on sale. */
export function packageContent(fields = {}) {
  return {
    name: '양양 파도 워케이션',
    region: '강원',
    city: '양양',
    address: '강원 양양군 가상로 1',
    businesses: [{ category: 'ACCOMMODATION', name: '파도 호텔', options: [ROOM] }],
    hostName: '가상 스테이',
    hostRepresentative: '시험 호스트',
    hostBusinessNo: '000-00-00015',
    hostAddress: '강원 양양군 가상로 1',
    hostPhone: '+82 10-0000-0000',
    hostEmail: 'stay@example.com',
    ...fields,
  };
}

export function createDraft(host, fields) {
  return host.ok('POST /api/console/packages', { body: packageContent(fields) });
}

export async function createOnSale(host, fields) {
  const { id } = await createDraft(host, fields);
  return host.ok('POST /api/console/packages/{id}/publish', { params: { id } });
}

/** Saves what `change` does to a copy of the package's content, and gives the whole reply. */
export function edit(editor, { id, version, content }, change) {
  const changed = JSON.parse(JSON.stringify(content));
  change(changed);
  return editor.call('PUT /api/console/packages/{id}', {
    params: { id },
    body: { version, content: changed },
  });
}

export function plainPicture(width, height, background = 'teal') {
  return sharp({ create: { width, height, channels: 3, background } });
}
